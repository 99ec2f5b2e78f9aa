import static org.lwjgl.opengl.GL33C.*;

import java.util.function.IntConsumer;
import org.fakefur.core.Shells;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FurShaders;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws the soiled ball from the chunks alone, and compares it with the material's picture. */
final class OwnShaders {
    private static final float PIXEL_MILLIMETERS = 2000 * Picture.HALF_VIEW / Picture.SIZE;

    private static final String COMMON = """
            uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
            uniform sampler2D fluidMap;
            uniform float owedDrying;
            const vec3 TO_EYE = vec3(0.0, 0.0, 1.0);
            const vec3 COMB = vec3(0.0, -0.6, -0.8);
            """;

    private static final String VERTEX = """
            layout(location = 0) in vec3 inPosition;
            layout(location = 1) in vec3 inNormal;
            layout(location = 8) in vec2 inPaintUv;
            uniform mat4 viewProjection;
            uniform float pixelSize;
            uniform float shellCount;
            out vec3 millimeters;
            out vec3 normal;
            out vec2 paintUv;
            out float skinShade;
            centroid out vec4 shellData[FAKEFUR_SHELL_VEC4S];

            void main() {
                millimeters = 1000.0 * inPosition;
                paintUv = inPaintUv;
                FakeFurCoat coat = fakefurSoiledCoat(coatData, fakefurFluids(textureLod(fluidMap, paintUv, 1.0), owedDrying, 0.0));
                FakeFurRoot root = fakefurRoot(millimeters, mat3(1.0), inNormal, COMB, TO_EYE, pixelSize);
                root.weight = vec3(0.0, -1.0, 0.0);
                root.push = vec3(0.0);
                root.lengthShare = 1.0;
                FakeFurShell shell = fakefurShell(coat, root, gl_InstanceID, shellCount);
                shellData = shell.data;
                skinShade = shell.skinShade;
            #ifdef SHELLS
                normal = shell.normal;
                gl_Position = viewProjection * vec4(inPosition + 0.001 * shell.offset, 1.0);
            #else
                normal = inNormal;
                gl_Position = viewProjection * vec4(inPosition, 1.0);
            #endif
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D strandTexture;
            uniform sampler2D tuftTexture;
            uniform float grey;
            in vec3 millimeters;
            in vec3 normal;
            in vec2 paintUv;
            in float skinShade;
            centroid in vec4 shellData[FAKEFUR_SHELL_VEC4S];
            out vec4 outColor;

            FakeFurSurface surfaceOf(FakeFurCoat coat, vec3 color) {
                vec3 up = normalize(normal);
                FakeFurSurface surface = fakefurSurface(up, fakefurHairDirection(up, COMB, coat.lean), TO_EYE, color);
                surface.mask = 1.0;
                return surface;
            }

            vec3 lit(FakeFurCoat coat, vec3 color, FakeFurStrands strands) {
                FakeFurPhysical fur = fakefurPhysicalPrepare(coat, surfaceOf(coat, color), strands);
                return fakefurPhysicalAmbient(fur, vec3(0.5), vec3(0.5)) + 0.5 * fakefurPhysicalShade(fur, TO_EYE);
            }

            void main() {
                FakeFurFluids fluids = fakefurFluids(texture(fluidMap, paintUv), owedDrying, 0.0);
                FakeFurCoat coat = fakefurSoiledCoat(coatData, fluids);
                vec3 color = fakefurSoiledColor(vec3(grey), fluids, FAKEFUR_FLUID_COLORS);
            #if defined(SHELLS)
                vec4 data[FAKEFUR_SHELL_VEC4S] = shellData;
                fakefurSoilShell(data, fluids);
                FakeFurTuft tuft = fakefurTuft(tuftTexture, data);
                if (tuft.alpha < 0.01) {
                    discard;
                }
                vec3 gloss = lit(coat, vec3(0.0), FAKEFUR_NO_STRANDS);
                outColor = vec4(fakefurTuftRadiance(tuft, color, lit(coat, color, FAKEFUR_NO_STRANDS) - gloss, gloss, 0.0), tuft.alpha);
            #elif defined(GOLDMAN)
                FakeFurGoldman fur = fakefurGoldmanPrepare(fakefurUnpackCoat(coatData, 0.0), surfaceOf(coat, vec3(grey)));
                outColor = vec4(fakefurGoldmanShade(fur, TO_EYE).r, fakefurGoldmanAmbient(fur, vec3(1.0)).g, fur.coverage, 1.0);
            #else
                mat3 turn = fakefurStrandTurn();
                vec3 facing = turn * normalize(normal);
                vec3 across = fakefurStrandAcross(facing, turn * COMB);
                vec3 place = turn * millimeters / (2.0 * coat.lengthUnderShells);
                FakeFurStrands strands = fakefurStrands(strandTexture, coat, place, cross(across, facing), across);
                outColor = vec4(lit(coat, color, strands) * fakefurCoatShade(color, skinShade), 1.0);
            #endif
                outColor.rgb = pow(max(outColor.rgb, 0.0), vec3(1.0 / 2.2));
            }
            """;

    private OwnShaders() {}

    static void check(FluidMap map, IntConsumer mesh, Picture material) {
        int[] textures = {map.texture(), FurShaders.createStrandTexture(), FurShaders.createTuftTexture()};
        for (int unit = 0; unit < textures.length; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, textures[unit]);
        }
        float shells = Shells.count(Story.COAT, 1 / PIXEL_MILLIMETERS, Shells.DEFAULT_CAP);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDepthFunc(GL_LEQUAL);
        use("SKIN", map, shells);
        mesh.accept(1);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        use("SHELLS", map, shells);
        mesh.accept((int) Math.ceil(shells));
        glDisable(GL_BLEND);
        Picture own = new Picture();
        Story.expect("the chunks' clean fur over the material's", own.right().y / material.right().y, 0.85, 1.15);
        Story.expect("the chunks' mud, red over blue", own.left().x / own.left().z, 1.2, 3);
        Story.expect("the chunks' outline", own.area(), 1.15, 2);

        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        use("GOLDMAN", map, shells);
        mesh.accept(1);
        Vector3f goldman = new Picture().right();
        Story.expect("Goldman's direct light", goldman.x, 0.1, 0.7);
        Story.expect("Goldman's ambient light", goldman.y, 0.3, 0.7);
        Story.expect("Goldman's coverage", goldman.z, 0.8, 1);
    }

    private static void use(String pass, FluidMap map, float shells) {
        int program = glCreateProgram();
        String header = "#version 330 core\n#define " + pass + "\n";
        attach(program, GL_VERTEX_SHADER, header + "#define FAKEFUR_VERTEX_SHADER\n" + FurShaders.source() + COMMON + VERTEX);
        attach(program, GL_FRAGMENT_SHADER, header + FurShaders.source() + COMMON + FRAGMENT);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new AssertionError(glGetProgramInfoLog(program));
        }
        glUseProgram(program);
        float[] viewProjection = new Matrix4f(PlainHost.PROJECTION).mul(PlainHost.VIEW).get(new float[16]);
        glUniformMatrix4fv(glGetUniformLocation(program, "viewProjection"), false, viewProjection);
        glUniform4fv(glGetUniformLocation(program, "coatData"), CoatPacking.pack(Story.COAT));
        glUniform1f(glGetUniformLocation(program, "owedDrying"), map.owedDrying());
        glUniform1f(glGetUniformLocation(program, "pixelSize"), PIXEL_MILLIMETERS);
        glUniform1f(glGetUniformLocation(program, "shellCount"), shells);
        glUniform1f(glGetUniformLocation(program, "grey"), Story.GREY);
        glUniform1i(glGetUniformLocation(program, "strandTexture"), 1);
        glUniform1i(glGetUniformLocation(program, "tuftTexture"), 2);
    }

    private static void attach(int program, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new AssertionError(glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
    }
}
