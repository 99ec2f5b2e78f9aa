package org.fakefur.examples.samples;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurShaders;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** A host with its own shaders and light loop, which draws with the chunks alone: a muddy ball with shells and a bare nose, after a depth pre-pass. */
public final class OwnShaders implements AutoCloseable {
    private static final FurParameters COAT = FurPresets.HUSKY;
    private static final float RADIUS = 0.15f;
    private static final int STEPS = 64;
    private static final Vector3fc EYE = new Vector3f(0.6f, 0.1f, 0.5f);

    private static final String VERTEX = """
            // The mesh is in metres. SHELLS and DEPTH_ONLY choose the pass.
            layout(location = 0) in vec3 inPosition;
            layout(location = 1) in vec3 inNormal;
            layout(location = 2) in vec3 inComb;
            layout(location = 3) in vec2 inTrim;
            layout(location = 4) in vec2 inPaintUv;

            uniform mat4 model; // if you skin the mesh, multiply this by the blend of its bones
            uniform mat4 viewProjection;
            uniform vec3 eye;
            uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
            uniform vec3 shellSettings; // their count, a pixel's millimetres at one metre, and the drying that the fluid map owes
            uniform sampler2D fluidMap;

            out vec3 position;
            out vec3 normal;
            out vec3 comb;
            out vec3 restMillimeters;
            out vec3 restNormal;
            out vec3 restComb;
            out vec2 paintUv;
            out vec2 maskAndShade;
            centroid out vec4 shellData[FAKEFUR_SHELL_VEC4S];
            invariant gl_Position;

            void main() {
                position = (model * vec4(inPosition, 1.0)).xyz;
                normal = normalize(mat3(model) * inNormal);
                comb = normalize(mat3(model) * inComb);
                restMillimeters = 1000.0 * inPosition;
                restNormal = inNormal;
                restComb = inComb;
                paintUv = inPaintUv;

                FakeFurCoat coat = fakefurSoiledCoat(coatData, fakefurFluids(textureLod(fluidMap, inPaintUv, 2.0), shellSettings.z, 0.0));
                float pixelSize = shellSettings.y * distance(eye, position);
                FakeFurRoot root = fakefurRoot(restMillimeters, mat3(model), normal, comb, normalize(eye - position), pixelSize);
                root.lengthShare = inTrim.x;
                FakeFurShell shell = fakefurShell(coat, root, gl_InstanceID, shellSettings.x);
                shellData = shell.data;
                maskAndShade = vec2(inTrim.y, shell.skinShade);
            #ifdef SHELLS
                normal = shell.normal;
                gl_Position = viewProjection * vec4(position + 0.001 * shell.offset, 1.0);
            #else
                gl_Position = viewProjection * vec4(position, 1.0);
            #endif
            }
            """;

    private static final String FRAGMENT = """
            uniform vec3 eye;
            uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
            uniform vec3 shellSettings;
            uniform sampler2D strandTexture;
            uniform sampler2D tuftTexture;
            uniform sampler2D fluidMap;
            uniform sampler2DArray colorMap;

            in vec3 position;
            in vec3 normal;
            in vec3 comb;
            in vec3 restMillimeters;
            in vec3 restNormal;
            in vec3 restComb;
            in vec2 paintUv;
            in vec2 maskAndShade;
            centroid in vec4 shellData[FAKEFUR_SHELL_VEC4S];
            out vec4 outColor;

            const vec3 lampPositions[3] = vec3[](vec3(2, 2.5, 1.5), vec3(1.5, 0.6, -2), vec3(-2, 1.5, 0));
            const vec3 lampColors[3] = vec3[](vec3(12, 11, 9.5), vec3(1.4, 1.8, 2.6), vec3(5));

            // The host's own light loop.
            vec3 lit(FakeFurCoat coat, vec3 color, float mask, FakeFurStrands strands) {
                vec3 up = normalize(normal);
                FakeFurSurface surface = fakefurSurface(up, fakefurHairDirection(up, comb, coat.lean), normalize(eye - position), color);
                surface.mask = mask;
                FakeFurPhysical fur = fakefurPhysicalPrepare(coat, surface, strands);
                vec3 sky = vec3(0.2, 0.22, 0.26) * (1.0 + 0.4 * up.y);
                vec3 radiance = fakefurPhysicalAmbient(fur, sky, sky);
                for (int lamp = 0; lamp < 3; lamp++) {
                    vec3 toLamp = lampPositions[lamp] - position;
                    radiance += lampColors[lamp] / dot(toLamp, toLamp) * fakefurPhysicalShade(fur, normalize(toLamp));
                }
                return radiance;
            }

            void main() {
                float mask = maskAndShade.x;
                FakeFurFluids fluids = fakefurFluids(texture(fluidMap, paintUv), fakefurFluidColorTexels(colorMap, paintUv), shellSettings.z, 0.0);
                FakeFurCoat coat = fakefurSoiledCoat(coatData, fluids);
                vec3 color = fakefurSoiledColor(mix(vec3(0.01), vec3(0.46, 0.42, 0.37), min(4.0 * mask, 1.0)), fluids, FAKEFUR_FLUID_COLORS);
            #ifdef SHELLS
                vec4 data[FAKEFUR_SHELL_VEC4S] = shellData;
                fakefurSoilShell(data, fluids);
                FakeFurTuft tuft = fakefurTuft(tuftTexture, data);
                float alpha = tuft.alpha * mask * mask;
            #ifdef DEPTH_ONLY
                if (alpha < 0.99) {
                    discard;
                }
            #else
                vec3 gloss = lit(coat, vec3(0.0), 1.0, FAKEFUR_NO_STRANDS);
                outColor = vec4(fakefurTuftRadiance(tuft, color, lit(coat, color, 1.0, FAKEFUR_NO_STRANDS) - gloss, gloss, 0.0), alpha);
                if (alpha < 0.01) {
                    discard;
                }
            #endif
            #elif !defined(DEPTH_ONLY)
                mat3 turn = fakefurStrandTurn();
                vec3 facing = turn * normalize(restNormal);
                vec3 across = fakefurStrandAcross(facing, turn * restComb);
                FakeFurStrands strands = fakefurStrands(strandTexture, coat, turn * restMillimeters / (2.0 * coat.lengthUnderShells), cross(across, facing), across);
                outColor = vec4(lit(coat, color, mask, strands) * fakefurCoatShade(color, maskAndShade.y * mask), 1.0);
            #endif
            #ifndef DEPTH_ONLY
                outColor.rgb = pow(max(outColor.rgb, 0.0), vec3(1.0 / 2.2));
            #endif
            }
            """;

    private final int skinDepth = link("#define DEPTH_ONLY");
    private final int shellDepth = link("#define DEPTH_ONLY\n#define SHELLS");
    private final int skin = link("");
    private final int shells = link("#define SHELLS");
    private final int strandTexture = FurShaders.createStrandTexture();
    private final int tuftTexture = FurShaders.createTuftTexture();
    private final PaintQueue queue = new PaintQueue();
    private final FluidPainter painter = FluidPainter.create(queue, 512);
    private final FurCharacter ball;
    private final int vao;
    private final int indexCount;

    OwnShaders() {
        FurMesh mesh = createBall();
        vao = upload(mesh.parts().get(0));
        indexCount = mesh.parts().get(0).indices().length;
        ball = new FurCharacter(mesh.paintMesh(), queue);
        ball.immerse(Fluids.MUD, new Vector3f(0, -0.3f * RADIUS, 0), new Vector3f(0, 1, 0), 1);
        Vector3f throwing = new Vector3f(-1, -1, -3);
        ball.splash(
                ball.locate(new Vector3f(0.6f, 0.5f, 0.6f).mul(RADIUS), new Vector3f()), Fluids.PAINT, 30, throwing);
        ball.advance(3);
    }

    public static void main(String[] args) {
        if (Platform.get() == Platform.MACOSX) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        if (!glfwInit()) {
            throw new IllegalStateException("this sample needs a display");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        long window = glfwCreateWindow(800, 600, "Own shaders", NULL, NULL);
        if (window == NULL) {
            throw new IllegalStateException("this sample needs OpenGL 3.3");
        }
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        GL.createCapabilities();
        int[] width = {0};
        int[] height = {0};
        try (OwnShaders host = new OwnShaders()) {
            while (!glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
                glfwGetFramebufferSize(window, width, height);
                Matrix4f model = new Matrix4f().rotationY(0.3f * (float) glfwGetTime());
                host.draw(Math.max(width[0], 1), Math.max(height[0], 1), model, true);
                glfwSwapBuffers(window);
                glfwPollEvents();
            }
        }
        glfwTerminate();
    }

    void draw(int width, int height, Matrix4fc model, boolean prePass) {
        painter.paint();
        FluidMap fluids = painter.mapOf(ball);
        int[] textures = {strandTexture, tuftTexture, fluids.texture()};
        for (int unit = 0; unit < textures.length; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, textures[unit]);
        }
        glActiveTexture(GL_TEXTURE3);
        glBindTexture(GL_TEXTURE_2D_ARRAY, fluids.colorTexture());
        Matrix4f projection = new Matrix4f().perspective(0.6f, (float) width / height, 0.1f, 10);
        // Millimetres in a pixel, one metre away.
        float pixelSize = 2000 / projection.m11() / height;
        float count = Shells.count(COAT, 1 / (pixelSize * (EYE.length() - RADIUS)), Shells.DEFAULT_CAP);
        Matrix4f camera = projection.lookAt(EYE, new Vector3f(), new Vector3f(0, 1, 0));
        for (int program : new int[] {skinDepth, shellDepth, skin, shells}) {
            glUseProgram(program);
            glUniformMatrix4fv(glGetUniformLocation(program, "model"), false, model.get(new float[16]));
            glUniformMatrix4fv(glGetUniformLocation(program, "viewProjection"), false, camera.get(new float[16]));
            glUniform3f(glGetUniformLocation(program, "shellSettings"), count, pixelSize, fluids.owedDrying());
        }

        glViewport(0, 0, width, height);
        glClearColor(0.44f, 0.47f, 0.51f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glDepthFunc(GL_LEQUAL);
        glBindVertexArray(vao);
        if (prePass) {
            glColorMask(false, false, false, false);
            drawPass(skinDepth, 1);
            drawPass(shellDepth, count);
            glColorMask(true, true, true, true);
        }
        drawPass(skin, 1);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        drawPass(shells, count);
        glDisable(GL_BLEND);
    }

    /** The character goes first, or the painter would read its map back. The host's own objects go with its context. */
    @Override
    public void close() {
        ball.close();
        painter.close();
    }

    private void drawPass(int program, float instances) {
        glUseProgram(program);
        glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, (int) Math.ceil(instances));
    }

    private static int link(String defines) {
        int program = glCreateProgram();
        for (int stage : new int[] {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
            boolean vertex = stage == GL_VERTEX_SHADER;
            int shader = glCreateShader(stage);
            glShaderSource(
                    shader,
                    "#version 330 core\n" + defines + (vertex ? "\n#define FAKEFUR_VERTEX_SHADER\n" : "\n"),
                    FurShaders.source(),
                    vertex ? VERTEX : FRAGMENT);
            glCompileShader(shader);
            if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
                throw new IllegalStateException(glGetShaderInfoLog(shader));
            }
            glAttachShader(program, shader);
            glDeleteShader(shader);
        }
        glLinkProgram(program);
        glUseProgram(program);
        glUniform4fv(glGetUniformLocation(program, "coatData"), CoatPacking.pack(COAT));
        glUniform3f(glGetUniformLocation(program, "eye"), EYE.x(), EYE.y(), EYE.z());
        glUniform1i(glGetUniformLocation(program, "tuftTexture"), 1);
        glUniform1i(glGetUniformLocation(program, "fluidMap"), 2);
        glUniform1i(glGetUniformLocation(program, "colorMap"), 3);
        return program;
    }

    /** The paint atlas splits vertices, so every array comes from the part. Look up any others of yours through its sourceVertices(). */
    private static int upload(FurMesh.Part part) {
        int vao = glGenVertexArrays();
        glBindVertexArray(vao);
        float[][] attributes = {part.positions(), part.normals(), part.combs(), part.trims(), part.paintUvs()};
        int vertexCount = attributes[0].length / 3;
        for (int location = 0; location < attributes.length; location++) {
            glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
            glBufferData(GL_ARRAY_BUFFER, attributes[location], GL_STATIC_DRAW);
            glVertexAttribPointer(location, attributes[location].length / vertexCount, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(location);
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, part.indices(), GL_STATIC_DRAW);
        return vao;
    }

    private static FurMesh createBall() {
        FloatBuffer positions = FloatBuffer.allocate(3 * (STEPS + 1) * STEPS);
        IntBuffer indices = IntBuffer.allocate(6 * STEPS * STEPS);
        float step = (float) Math.PI / STEPS;
        for (int vertex = 0; vertex < (STEPS + 1) * STEPS; vertex++) {
            int ring = vertex / STEPS;
            Vector3f place = new Vector3f(0, 0, RADIUS).rotateY(ring * step).rotateZ(vertex % STEPS * 2 * step);
            positions.put(place.x).put(place.y).put(place.z);
            int beside = ring * STEPS + (vertex + 1) % STEPS;
            if (ring < STEPS) {
                indices.put(new int[] {vertex, vertex + STEPS, beside + STEPS, vertex, beside + STEPS, beside});
            }
        }
        return FurMesh.builder("ball")
                .addPart(positions.array(), new float[0], indices.array())
                .trimmed(false)
                .trim(trim -> trim.bareSphere(new Vector3f(0, 0, RADIUS), 0.02f))
                .build();
    }
}
