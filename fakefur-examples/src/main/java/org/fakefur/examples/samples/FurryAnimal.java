package org.fakefur.examples.samples;

import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.Hit;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurPass;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.joml.Vector4f;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/**
 * An ordinary GLFW loop in which a fox trots, is hit by mud, and dries. Space throws more. Escape saves the mud to fox.fur, or to the file that it
 * is given. The lines marked "fur" are all that it takes; the rest is a window, a ground with a shadow map, and a stand-in for your model loader.
 */
public final class FurryAnimal {
    private static final int SHADOW_SIZE = 1024;

    private static final String GROUND_VERTEX = """
            #version 330 core
            uniform mat4 camera;
            uniform mat4 sun;
            out vec3 place;
            out vec3 inShadowMap;
            void main() {
                place = 3.0 * vec3(gl_VertexID / 2, 0, gl_VertexID % 2) - vec3(1.5, 0, 1.5);
                inShadowMap = 0.5 + 0.5 * (sun * vec4(place, 1)).xyz;
                gl_Position = camera * vec4(place, 1);
            }""";
    private static final String GROUND_FRAGMENT = """
            #version 330 core
            uniform sampler2DShadow shadowMap;
            in vec3 place;
            in vec3 inShadowMap;
            out vec4 color;
            void main() {
                float lit = 0.0;
                for (int tap = 0; tap < 9; tap++) {
                    lit += texture(shadowMap, inShadowMap + 0.002 * vec3(tap / 3 - 1, tap % 3 - 1, 0)) / 9.0;
                }
                vec3 grass = mix(vec3(0.25, 0.33, 0.27), vec3(0.47, 0.56, 0.38), lit);
                color = vec4(mix(grass, vec3(0.62, 0.7, 0.74), smoothstep(0.6, 1.5, length(place))), 1);
            }""";

    private FurryAnimal() {}

    public static void main(String[] args) throws IOException {
        Path save = Path.of(args.length > 0 ? args[0] : "fox.fur");
        Fox shape = new Fox();
        long window = openWindow();
        int shadowMap = glGenTextures();
        int shadowTarget = createShadowTarget(shadowMap);
        int ground = createGround();
        // From the sun of a scene's default daylight.
        Matrix4f sunView = new Matrix4f().lookAt(0.9f, 1.4f, 1.1f, 0, 0, 0, 0, 1, 0);
        Matrix4f sunProjection = new Matrix4f().orthoSymmetric(2, 2, 0.5f, 4);
        Matrix4f view = new Matrix4f().lookAt(1.4f, 0.58f, 0.45f, 0, 0.24f, -0.07f, 0, 1, 0);
        Matrix4f projection = new Matrix4f();
        Matrix4f model = new Matrix4f();
        Matrix4f[] bones =
                Stream.generate(Matrix4f::new).limit(Fox.BONES.size()).toArray(Matrix4f[]::new);
        Vector3f from = new Vector3f(1, 0.3f, -0.1f);
        Vector3f aim = new Vector3f(-1, 0, 0);
        int[] width = {0};
        int[] height = {0};

        // The empty array stands for normals, which are then made.
        var parts = FurMesh.builder("fox").addPart(shape.positions, new float[0], shape.indices); // fur
        parts.colors(shape.colors).skin(shape.joints, shape.weights).bones(Fox.BONES); // fur
        FurScene scene = FurScene.create().setShadow(0, shadowMap, sunView, sunProjection); // fur
        FurBody fox = scene.add(parts.build()); // fur
        FurMaterial fur = FurMaterial.create(FurPresets.FOX); // fur
        float time = 0;
        glfwSetTime(0);
        while (!glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
            boolean throwing = time == 0 || glfwGetKey(window, GLFW_KEY_SPACE) == GLFW_PRESS;
            float seconds = (float) glfwGetTime() - time;
            time += seconds;
            glfwGetFramebufferSize(window, width, height);
            projection.setPerspective(0.5f, (float) Math.max(width[0], 1) / Math.max(height[0], 1), 0.1f, 10);
            model.rotationY(0.35f * sin(0.3f * time));
            Fox.trot(time, bones);

            fox.setPose(model, bones).character().setDryingTime(15); // fur
            if (throwing) {
                fox.character().paint(Hit.sphere(fox.character().locate(from, aim), Fluids.MUD, 0.08f)); // fur
                from.set(1, 0.2f + 0.15f * Math.random(), 0.5f * Math.random() - 0.25f);
            }
            scene.setCamera(view, projection).advance(seconds); // fur
            fur.bind(0); // fur

            clear(shadowTarget, SHADOW_SIZE, SHADOW_SIZE);
            fur.draw(FurPass.SHADOW, fox); // fur

            clear(0, width[0], height[0]);
            drawGround(ground, projection.mul(view, new Matrix4f()), sunProjection.mul(sunView, new Matrix4f()));
            fur.draw(fox); // fur
            fur.unbind(); // fur

            glfwSwapBuffers(window);
            glfwPollEvents();
        }
        Files.write(save, fox.fluidMap().capture().toBytes()); // fur
        fur.close(); // fur
        scene.close(); // fur
        glfwTerminate();
    }

    private static long openWindow() {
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
        long window = glfwCreateWindow(960, 640, "Furry animal", NULL, NULL);
        if (window == NULL) {
            throw new IllegalStateException("this sample needs OpenGL 3.3");
        }
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        GL.createCapabilities();
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.62f, 0.7f, 0.74f, 1);
        return window;
    }

    private static void clear(int framebuffer, int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /** The map stays on texture unit 0, where the ground reads it. */
    private static int createShadowTarget(int map) {
        glBindTexture(GL_TEXTURE_2D, map);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_DEPTH_COMPONENT24,
                SHADOW_SIZE,
                SHADOW_SIZE,
                0,
                GL_DEPTH_COMPONENT,
                GL_FLOAT,
                NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        int framebuffer = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        return framebuffer;
    }

    private static int createGround() {
        int program = glCreateProgram();
        for (int stage : new int[] {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
            int shader = glCreateShader(stage);
            glShaderSource(shader, stage == GL_VERTEX_SHADER ? GROUND_VERTEX : GROUND_FRAGMENT);
            glCompileShader(shader);
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(glGetProgramInfoLog(program));
        }
        // The ground has no buffers, but GL draws nothing without a vertex array.
        glBindVertexArray(glGenVertexArrays());
        return program;
    }

    private static void drawGround(int program, Matrix4f camera, Matrix4f sun) {
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "camera"), false, camera.get(new float[16]));
        glUniformMatrix4fv(glGetUniformLocation(program, "sun"), false, sun.get(new float[16]));
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** What a model loader would give you: arrays in metres, of an animal that faces +z, and a clip. It is made of limbs that melt together. */
    private static final class Fox {
        static final List<String> BONES = List.of(
                "body",
                "head",
                "tail",
                "left arm",
                "right arm",
                "left thigh",
                "right thigh",
                "left forearm",
                "right forearm",
                "left shin",
                "right shin");

        private static final Vector3f RED = new Vector3f(0.62f, 0.17f, 0.03f);
        private static final Vector3f WHITE = new Vector3f(0.85f, 0.8f, 0.72f);
        private static final Vector3f DARK = new Vector3f(0.035f, 0.02f, 0.015f);
        private static final float CENTIMETER = 0.01f;

        /** A ball that moves and grows from one end to the other. Each end is x, y, z and a radius, in centimetres. */
        private record Limb(int bone, Vector3f color, Vector4f start, Vector4f end) {
            float distance(Vector3f point) {
                Vector3f first = start.xyz(new Vector3f());
                Vector3f axis = end.xyz(new Vector3f()).sub(first);
                float along = point.sub(first, new Vector3f()).dot(axis) / Math.max(axis.lengthSquared(), 1e-6f);
                along = Math.max(0, Math.min(1, along));
                return first.fma(along, axis).distance(point) - (start.w + along * (end.w - start.w));
            }
        }

        final float[] positions;
        final float[] colors;
        final int[] joints;
        final float[] weights;
        final int[] indices;

        private record Vertex(Vector3f place, List<Limb> piece) {}

        private final List<Vertex> vertices = new ArrayList<>();
        private final IntStream.Builder corners = IntStream.builder();

        Fox() {
            List<Limb> body = new ArrayList<>(List.of(
                    limb(0, RED, 0, 28, -14, 6.8f, 0, 27.5f, 8, 7.6f),
                    limb(0, RED, 0, 30, 11, 6, 0, 38, 20, 4.6f),
                    limb(0, WHITE, 0, 26, 14.5f, 4.4f, 0, 35, 22.5f, 3.4f),
                    limb(1, RED, 0, 41, 23, 5.5f, 0, 41, 24.5f, 5.3f),
                    limb(1, RED, 0, 39.8f, 28, 2.7f, 0, 38.2f, 35.5f, 1.1f),
                    limb(2, RED, 0, 30, -20, 2.2f, 0, 28, -36, 4.6f),
                    limb(2, RED, 0, 28, -36, 4.6f, 0, 28.5f, -44, 4),
                    limb(2, WHITE, 0, 29, -47, 3.4f, 0, 31, -54, 1)));
            for (int side = 0; side < 2; side++) {
                float x = side == 0 ? 1 : -1;
                body.addAll(List.of(
                        limb(1, WHITE, 3 * x, 38, 24.5f, 3, 0.3f * x, 37, 33.5f, 1),
                        limb(1, RED, 3.3f * x, 44.5f, 22.5f, 2.5f, 4.6f * x, 48, 22.7f, 1.6f),
                        limb(1, DARK, 4.8f * x, 48.6f, 22.7f, 1.4f, 5.8f * x, 51.6f, 23, 0.4f),
                        limb(3 + side, RED, 4 * x, 26, 10, 3.7f, 4.2f * x, 14, 9, 1.9f),
                        limb(5 + side, RED, 3.8f * x, 26, -14, 5.2f, 4.6f * x, 14, -16, 2),
                        limb(7 + side, DARK, 4.2f * x, 13, 9, 1.7f, 4.2f * x, 2.5f, 9.5f, 1.3f),
                        limb(7 + side, DARK, 4.2f * x, 1.7f, 10, 1.5f, 4.2f * x, 1.6f, 11.5f, 1.5f),
                        limb(9 + side, DARK, 4.6f * x, 12.5f, -17.5f, 1.7f, 4.6f * x, 2.5f, -18, 1.3f),
                        limb(9 + side, DARK, 4.6f * x, 1.7f, -17.5f, 1.5f, 4.6f * x, 1.6f, -16, 1.5f)));
                // The eyes and nose are small pieces of their own, so no fur grows on them.
                addPiece(List.of(limb(1, DARK, 2.9f * x, 42.4f, 28.4f, 0.95f, 2.9f * x, 42.4f, 28.4f, 0.95f)), 0.25f);
            }
            addPiece(List.of(limb(1, DARK, -0.2f, 38.4f, 36.5f, 1.1f, 0.2f, 38.4f, 36.5f, 1.1f)), 0.25f);
            addPiece(body, 0.9f);
            indices = corners.build().toArray();
            positions = new float[3 * vertices.size()];
            colors = new float[3 * vertices.size()];
            joints = new int[4 * vertices.size()];
            weights = new float[4 * vertices.size()];
            IntStream.range(0, vertices.size()).forEach(this::store);
        }

        /** Each matrix takes the mesh at rest to where its bone is now. */
        static void trot(float time, Matrix4f[] bones) {
            float phase = 7 * time;
            bones[0].translation(0, 0.007f + 0.005f * cos(2 * phase), 0);
            swing(bones[0], bones[1], 37, 20, 0.04f * sin(2 * phase), 0.35f + 0.3f * sin(0.8f * time));
            swing(bones[0], bones[2], 30, -20, 0.1f + 0.06f * cos(2 * phase), 0.25f * sin(phase));
            for (int leg = 0; leg < 4; leg++) {
                // Opposite corners step together.
                float step = leg == 0 || leg == 3 ? phase : phase + (float) Math.PI;
                float z = leg < 2 ? 9.5f : -16.5f;
                swing(bones[0], bones[3 + leg], 27, z, 0.35f * sin(step), 0);
                swing(bones[3 + leg], bones[7 + leg], 13, z, 0.9f * Math.max(0, -cos(step)), 0);
            }
        }

        private static void swing(Matrix4f parent, Matrix4f bone, float y, float z, float pitch, float yaw) {
            parent.rotateAround(new Quaternionf().rotateYXZ(yaw, pitch, 0), 0, y * CENTIMETER, z * CENTIMETER, bone);
        }

        private static Limb limb(int bone, Vector3f color, float... ends) {
            return new Limb(bone, color, new Vector4f(ends), new Vector4f(ends[4], ends[5], ends[6], ends[7]));
        }

        /** Below 0 inside. A soft minimum, which fills the creases between limbs. */
        private static float distance(List<Limb> piece, Vector3f point) {
            double sum = 0;
            for (Limb limb : piece) {
                sum += Math.exp(-2 * limb.distance(point));
            }
            return (float) Math.log(sum) / -2;
        }

        /** Fills the piece with cubes, outwards from its first limb, and keeps each face that looks out of it. */
        private void addPiece(List<Limb> piece, float cube) {
            Vector3f origin = piece.get(0).start().xyz(new Vector3f());
            Map<Vector3i, Integer> known = new HashMap<>();
            List<Vector3i> cubes = new ArrayList<>(List.of(new Vector3i()));
            Set<Vector3i> inside = new HashSet<>(cubes);
            for (int next = 0; next < cubes.size(); next++) {
                for (int face = 0; face < 6; face++) {
                    int axis = face % 3;
                    int side = face / 3;
                    Vector3i beyond =
                            new Vector3i().setComponent(axis, 2 * side - 1).add(cubes.get(next));
                    if (inside.contains(beyond)) {
                        continue;
                    }
                    if (distance(piece, new Vector3f(beyond).mul(cube).add(origin)) < 0) {
                        inside.add(beyond);
                        cubes.add(beyond);
                        continue;
                    }
                    for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                        Vector3i at = new Vector3i()
                                .setComponent(axis, side)
                                .setComponent((axis + 2 - side) % 3, corner % 2)
                                .setComponent((axis + 1 + side) % 3, corner / 2)
                                .add(cubes.get(next));
                        if (known.putIfAbsent(at, vertices.size()) == null) {
                            vertices.add(new Vertex(
                                    new Vector3f(at)
                                            .sub(0.5f, 0.5f, 0.5f)
                                            .mul(cube)
                                            .add(origin),
                                    piece));
                        }
                        corners.add(known.getOrDefault(at, 0));
                    }
                }
            }
        }

        /** Slides a cube's corner onto the surface, and gives it the colours and bones of the four nearest limbs. */
        private void store(int vertex) {
            Vector3f place = vertices.get(vertex).place();
            List<Limb> piece = vertices.get(vertex).piece();
            Vector3f slope = new Vector3f();
            for (int step = 0; step < 3; step++) {
                float height = distance(piece, place);
                for (int axis = 0; axis < 3; axis++) {
                    slope.setComponent(
                            axis,
                            distance(
                                            piece,
                                            new Vector3f()
                                                    .setComponent(axis, 0.01f)
                                                    .add(place))
                                    - height);
                }
                place.sub(slope.normalize(height));
            }
            List<Limb> nearest = piece.stream()
                    .sorted(Comparator.comparingDouble(limb -> limb.distance(place)))
                    .limit(4)
                    .toList();
            Vector4f color = new Vector4f();
            for (int slot = 0; slot < nearest.size(); slot++) {
                Limb limb = nearest.get(slot);
                float weight = (float) Math.exp(-limb.distance(place));
                joints[4 * vertex + slot] = limb.bone();
                weights[4 * vertex + slot] = weight;
                color.fma(weight * weight * weight, new Vector4f(limb.color(), 1));
            }
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * vertex + axis] = CENTIMETER * place.get(axis);
                colors[3 * vertex + axis] = color.get(axis) / color.w;
            }
        }
    }
}
