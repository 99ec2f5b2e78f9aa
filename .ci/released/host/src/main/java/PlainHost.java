import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import org.fakefur.core.FurMotion;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurAttribute;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurLights;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurMaterialBuilder;
import org.fakefur.gl.LiquidRenderer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL;

/** The material, its hooks, paint, saves, liquid and the chunks, in a host with its own loop. */
public final class PlainHost {
    static final Matrix4fc VIEW = new Matrix4f().translation(0, 0, -1);
    static final Matrix4fc PROJECTION =
            new Matrix4f().ortho(-Picture.HALF_VIEW, Picture.HALF_VIEW, -Picture.HALF_VIEW, Picture.HALF_VIEW, 0.1f, 2);

    private final FurLights lights =
            new FurLights().setAmbient(new Vector3f(0.5f)).addDirectional(new Vector3f(0, 0, -1), new Vector3f(0.5f));
    private final PaintQueue queue = new PaintQueue();
    private final FurCharacter ball;
    private final int indexCount;

    private PlainHost() {
        Ball shape = new Ball();
        PaintMesh mesh = PaintMesh.builder("ball").addPart(shape.positions, shape.normals, shape.indices).build();
        ball = new FurCharacter(mesh, queue).setPose(new Matrix4f());
        UvAtlas layout = mesh.layout(0);
        glBindVertexArray(glGenVertexArrays());
        upload(0, 3, layout.remap(shape.positions));
        upload(1, 3, layout.remap(shape.normals));
        upload(8, 2, layout.uvs());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, layout.indices(), GL_STATIC_DRAW);
        indexCount = layout.indices().length;
    }

    public static void main(String[] args) throws IOException {
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwMakeContextCurrent(glfwCreateWindow(Picture.SIZE, Picture.SIZE, "host", 0, 0));
        GL.createCapabilities();
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        PlainHost host = new PlainHost();
        host.hooks();
        host.fluids();
        System.out.println("PlainHost passed");
    }

    private static void upload(int location, int width, float[] values) {
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        glVertexAttribPointer(location, width, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(location);
    }

    private void drawMesh(int instances) {
        glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, instances);
    }

    private FurMaterial ready(FurMaterialBuilder builder) {
        return builder.build()
                .setCamera(VIEW, PROJECTION)
                .setModel(new Matrix4f())
                .setLights(lights)
                .setMotion(new FurMotion())
                .setColor(Story.GREY, Story.GREY, Story.GREY);
    }

    private void hooks() {
        try (FurMaterial fur = ready(FurMaterial.builder(Story.COAT)
                .detail(FurDetail.STRANDS)
                .hook(FurHook.DEFORM, """
                        void fakefurDeform(inout FakeFurVertex vertex) {
                            mat4 lift = mat4(1.0);
                            lift[3].y = 0.05;
                            fakefurTransformVertex(vertex, lift);
                            vertex.position += 0.05 * (vertex.posedFromRest * vec3(0.0, length(vertex.normal), 0.0));
                        }""")
                .hook(FurHook.LIGHT_VISIBILITY, """
                        float fakefurLightVisibility(int light, FakeFurFragment fragment) {
                            return light == 0 && fragment.worldPosition.x < 0.0 ? 0.0 : 1.0;
                        }""")
                .hook(FurHook.FINAL_COLOR, """
                        uniform float gain;
                        vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
                            bool sane = fragment.eyeDistance > 0.8 && fragment.eyeDistance < 1.1 && fragment.normal.z > 0.5
                                    && fragment.coverage > 0.1 && !isnan(fragment.uv.x);
                            return vec4(gain * fragment.wetness, color.g, sane ? 1.0 : 0.0, color.a);
                        }"""))) {
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            fur.bind(0.25f);
            fur.draw(instances -> {
                glUniform1f(glGetUniformLocation(fur.program(), "gain"), 2);
                drawMesh(instances);
            });
            fur.unbind();
            Picture picture = new Picture();
            Vector3f lit = picture.at(0.04f, 0.1f);
            Story.expect("the light where the ball was before DEFORM", picture.at(0, -0.02f).length(), 0, 0.01);
            Story.expect("shadowed over lit", picture.at(-0.04f, 0.1f).y / lit.y, 0.4, 0.9);
            Story.expect("the hook's uniform times the wetness, 0.5, in sRGB", lit.x, 0.72, 0.75);
            Story.expect("whether the fragment's fields are sane", lit.z, 0.99, 1);
        }
    }

    private void fluids() throws IOException {
        try (FluidPainter painter = FluidPainter.create(queue, 256);
                LiquidRenderer drops = LiquidRenderer.create();
                FurMaterial fur = ready(FurMaterial.builder(Story.COAT).attribute(FurAttribute.PAINT_UV, 8))) {
            Story.Film film = (float wetness, Liquid liquid) -> {
                painter.paint();
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                fur.setFluids(painter.mapOf(ball)).bind(wetness);
                fur.draw(this::drawMesh);
                fur.unbind();
                drops.setCamera(VIEW, PROJECTION).setLights(lights).draw(liquid);
                return new Picture();
            };
            Story.play(ball, film);

            Picture soiled = film.take(0, Story.noLiquid());
            byte[] save = painter.mapOf(ball).capture().toBytes();
            ball.clean();
            Story.expect("the change on cleaning", film.take(0, Story.noLiquid()).left().distance(soiled.left()), 0.1, 1);
            ball.restore(Snapshot.fromBytes(save));
            Story.expect("the change after a restore", film.take(0, Story.noLiquid()).left().distance(soiled.left()), 0, 0.005);

            OwnShaders.check(painter.mapOf(ball), this::drawMesh, soiled);
        }
    }
}
