package org.fakefur.examples.engines;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.CubemapAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.SpotLight;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import java.util.Arrays;

/** What the adapter can see of gdx-gltf, which is not on Maven Central: its types' names, and what they hold in libGDX's own fields. */
final class GltfStandIns {
    private GltfStandIns() {}

    static final class PBRShaderProvider extends DefaultShaderProvider {}

    static class DirectionalLightEx extends DirectionalLight {}

    static final class SpotLightEx extends SpotLight {}

    static final class BaseColor extends ColorAttribute {
        private static final long TYPE = register("BaseColorFactor");

        static {
            Mask |= TYPE;
        }

        BaseColor(Color linear) {
            super(TYPE, linear);
        }
    }

    static final class NormalScale extends FloatAttribute {
        NormalScale(float scale) {
            super(register("NormalScale"), scale);
        }
    }

    static final class Surroundings extends CubemapAttribute {
        static final long DIFFUSE = register("DiffuseEnvSampler");
        static final long SPECULAR = register("SpecularEnvSampler");

        static {
            Mask |= DIFFUSE | SPECULAR;
        }

        Surroundings(long type, Cubemap map) {
            super(type, map);
        }
    }

    /** Hands its weights to each renderable as user data. */
    static final class MorphingInstance extends ModelInstance {
        final float[] weights = new float[2];

        MorphingInstance(ModelInstance plain) {
            super(plain);
        }

        @Override
        public Renderable getRenderable(Renderable out, Node node, NodePart part) {
            super.getRenderable(out, node, part).userData = new Object() {
                @Override
                public String toString() {
                    return Arrays.toString(weights)
                            .replace("[", "WeightVector(")
                            .replace(']', ')');
                }
            };
            return out;
        }
    }
}
