package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Attributes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Knows gdx-gltf's types by their names, since it cannot be a dependency. All that is read from them is what libGDX's own classes declare. */
final class Gltf {
    /** A {@code ColorAttribute}, and linear. */
    static final Alias BASE_COLOR = new Alias("BaseColorFactor");
    /** A {@code FloatAttribute}. */
    static final Alias NORMAL_SCALE = new Alias("NormalScale");
    /** A {@code CubemapAttribute} of irradiance over pi, in sRGB. */
    static final Alias DIFFUSE_SURROUNDINGS = new Alias("DiffuseEnvSampler");
    /** A {@code CubemapAttribute} in sRGB, with a mipmap for each roughness. */
    static final Alias SPECULAR_SURROUNDINGS = new Alias("SpecularEnvSampler");

    /** The usage of a vertex attribute that holds a morph target's offsets. Its unit is the target's index. */
    static final int MORPH_OFFSETS = 512;
    /** Its shaders ignore any more. */
    static final int MOST_MORPHS = 8;

    private static final String WEIGHTS_START = "WeightVector(";

    private static final ClassValue<Boolean> IS_OWN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.getSimpleName().matches("PBRShaderProvider|(Directional|Point|Spot)LightEx")
                    || (type.getSuperclass() != null && get(type.getSuperclass()));
        }
    };

    private Gltf() {}

    /** An attribute type that exists only once gdx-gltf has registered it. */
    static final class Alias {
        private final String name;
        private long type;

        private Alias(String name) {
            this.name = name;
        }

        @Nullable
        Attribute in(Attributes attributes) {
            if (type == 0) {
                type = Attribute.getAttributeType(name);
            }
            return type == 0 ? null : attributes.get(type);
        }
    }

    /** Whether it is gdx-gltf's shader provider or one of its lights, or extends one. */
    static boolean owns(Object object) {
        return IS_OWN.get(object.getClass());
    }

    /** From a renderable's user data, whose text is the only view of the weights that needs none of gdx-gltf's classes. Those that it lacks are 0. */
    static void readMorphWeights(@Nullable Object userData, float[] dest) {
        Arrays.fill(dest, 0);
        String text = String.valueOf(userData);
        int from = text.startsWith(WEIGHTS_START) ? WEIGHTS_START.length() : text.length();
        for (int target = 0; target < dest.length && from < text.length() - 1; target++) {
            int comma = text.indexOf(',', from);
            int to = comma < 0 ? text.length() - 1 : comma;
            dest[target] = Float.parseFloat(text.substring(from, to));
            from = to + 1;
        }
    }
}
