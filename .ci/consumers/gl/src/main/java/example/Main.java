package example;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurPresets;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix4f;
import org.lwjgl.Version;
import org.lwjgl.opengl.GL;

/** A host with its own LWJGL and no engine, which draws dry and wet fur. */
public final class Main {
    private static final int SIZE = 64;

    public static void main(String[] args) {
        for (String engine : new String[] {"com/jme3/scene/Node.class", "com/badlogic/gdx/Gdx.class"}) {
            if (ClassLoader.getSystemResource(engine) != null) {
                throw new AssertionError("fakefur-gl brought " + engine);
            }
        }
        // As an engine's asset manager looks for them.
        for (String asset : new String[] {"jme/Fur.j3md", "chunks/coat.glsl", "material/common.glsl"}) {
            if (ClassLoader.getSystemResource("org/fakefur/gl/" + asset) == null) {
                throw new AssertionError(asset + " cannot be found from outside");
            }
        }
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwMakeContextCurrent(glfwCreateWindow(SIZE, SIZE, "consumer", 0, 0));
        GL.createCapabilities();
        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0}, GL_STATIC_DRAW);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(0);
        glVertexAttrib3f(1, 0, 0, 1);
        try (FurMaterial fur = FurMaterial.create(FurPresets.HUSKY)) {
            fur.setCamera(new Matrix4f(), new Matrix4f().ortho(-0.1f, 0.1f, -0.1f, 0.1f, -1, 1));
            double dry = meanRed(fur, 0);
            double wet = meanRed(fur, 1);
            if (dry < 0.3 || wet < 0.15 || wet > 0.95 * dry || glGetError() != GL_NO_ERROR) {
                throw new AssertionError("dry " + dry + ", wet " + wet);
            }
            System.out.printf("LWJGL %s drew fur of %.2f dry and %.2f wet%n", Version.getVersion(), dry, wet);
        }
    }

    private static double meanRed(FurMaterial fur, float wetness) {
        glClear(GL_COLOR_BUFFER_BIT);
        fur.bind(wetness);
        fur.draw(instances -> glDrawArraysInstanced(GL_TRIANGLES, 0, 3, instances));
        fur.unbind();
        float[] reds = new float[SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_RED, GL_FLOAT, reds);
        double sum = 0;
        for (float red : reds) {
            sum += red;
        }
        return sum / reds.length;
    }
}
