package org.fakefur.examples.samples;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.fakefur.core.FurPresets;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** An ordinary GLFW loop that draws a ring in fur, which soaks and dries. The lines marked "fur" are all that it takes. */
public final class FurryWindow {
    private static final int STEPS = 96;

    private FurryWindow() {}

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
        long window = glfwCreateWindow(800, 600, "Furry window", NULL, NULL);
        if (window == NULL) {
            throw new IllegalStateException("this sample needs OpenGL 3.3");
        }
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        GL.createCapabilities();
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.44f, 0.47f, 0.51f, 1);

        int vao = createRing();
        int count = 6 * STEPS * STEPS;
        Matrix4f view = new Matrix4f().lookAt(0, 0.2f, 0.7f, 0, 0, 0, 0, 1, 0);
        Matrix4f projection = new Matrix4f();
        Matrix4f model = new Matrix4f();
        int[] width = {0};
        int[] height = {0};

        FurMaterial fur = FurMaterial.create(FurPresets.CAT); // fur
        while (!glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
            float seconds = (float) glfwGetTime();
            float wetness = 0.5f - 0.5f * (float) Math.cos(seconds);
            glfwGetFramebufferSize(window, width, height);
            glViewport(0, 0, width[0], height[0]);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            projection.setPerspective(0.6f, (float) Math.max(width[0], 1) / Math.max(height[0], 1), 0.1f, 10);
            model.rotationY(0.3f * seconds);

            fur.setCamera(view, projection).setModel(model); // fur
            fur.bind(wetness); // fur
            glBindVertexArray(vao);
            fur.draw(instances -> glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0, instances)); // fur
            fur.unbind(); // fur

            glfwSwapBuffers(window);
            glfwPollEvents();
        }
        fur.close(); // fur
        glfwTerminate();
    }

    /** Any mesh will do: this one has positions, in metres, at attribute 0 and normals at 1. */
    private static int createRing() {
        FloatBuffer vertices = BufferUtils.createFloatBuffer(6 * STEPS * STEPS);
        IntBuffer indices = BufferUtils.createIntBuffer(6 * STEPS * STEPS);
        float step = 2 * (float) Math.PI / STEPS;
        for (int around = 0; around < STEPS; around++) {
            for (int across = 0; across < STEPS; across++) {
                Vector3f normal = new Vector3f(1, 0, 0).rotateY(-across * step).rotateZ(around * step);
                Vector3f position =
                        new Vector3f(0.12f, 0, 0).rotateZ(around * step).fma(0.06f, normal);
                vertices.put(new float[] {position.x, position.y, position.z, normal.x, normal.y, normal.z});
                int here = around * STEPS;
                int next = (around + 1) % STEPS * STEPS;
                int beside = (across + 1) % STEPS;
                indices.put(new int[] {
                    here + across, next + across, next + beside, here + across, next + beside, here + beside
                });
            }
        }
        int vao = glGenVertexArrays();
        glBindVertexArray(vao);
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.flip(), GL_STATIC_DRAW);
        for (int attribute = 0; attribute < 2; attribute++) {
            glVertexAttribPointer(attribute, 3, GL_FLOAT, false, 6 * Float.BYTES, 3L * Float.BYTES * attribute);
            glEnableVertexAttribArray(attribute);
        }
        return vao;
    }
}
