package org.fakefur.examples.samples;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Styling;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurShaders;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * A host with its own shaders, skinning and light loop, which uses only the chunks: a muddy dog with shells, after a depth pre-pass. It
 * writes own-shaders.png, or the file that it is given. The shaders are samples/own.vert and own.frag.
 */
public final class OwnShaders {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 600;
    private static final FurParameters COAT = FurPresets.HUSKY;

    /** A ball in which no fur grows. */
    private static final String NOSE = "0,0.615,0.545,0.025";

    private OwnShaders() {}

    public static void main(String[] args) {
        GlContext context = GlContext.offscreen();
        try (context;
                RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 4)) {
            draw(target, Animal.DOG.generate(), true);
            Path file = Path.of(args.length > 0 ? args[0] : "own-shaders.png");
            ImageFiles.writePng(target.readImage(), file);
            System.out.println("Drew " + file.toAbsolutePath() + " with " + GlContext.driver());
        }
    }

    static void draw(RenderTarget target, Model animal, boolean prePass) {
        FurMesh dog = FurMeshes.of(animal.withStyling(new Styling(true, true, List.of(NOSE))), true);
        Matrix4fc[] bones = animal.skeleton().pose(animal.clipLike("walk"), 0.2f);
        Camera camera = Camera.framing(animal.posedPositions(bones), 25, 10, (float) WIDTH / HEIGHT);
        int indexCount = upload(animal.parts().get(0).mesh(), dog.parts().get(0));

        PaintQueue queue = new PaintQueue();
        FurCharacter character = new FurCharacter(dog.paintMesh(), queue);
        character.setPose(new Matrix4f(), bones);
        character.immerse(
                Fluids.MUD, new Vector3f(0, 0.4f * animal.bounds().max().y(), 0), new Vector3f(0, 1, 0), 1);
        try (FluidPainter painter = FluidPainter.create(queue, 512)) {
            painter.paint();
            FluidMap mud = painter.mapOf(character);
            int[] textures = {FurShaders.createStrandTexture(), FurShaders.createTuftTexture(), mud.texture()};
            for (int unit = 0; unit < textures.length; unit++) {
                glActiveTexture(GL_TEXTURE0 + unit);
                glBindTexture(GL_TEXTURE_2D, textures[unit]);
            }

            // Millimetres in a pixel, one metre away.
            float pixelSize = 2000 / camera.projection().m11() / HEIGHT;
            float shells = Shells.count(COAT, 1 / (pixelSize * camera.eye().length()), Shells.DEFAULT_CAP);
            BiConsumer<String, Integer> pass = (defines, instances) -> {
                int program = link(defines);
                glUniform4fv(glGetUniformLocation(program, "coatData"), CoatPacking.pack(COAT));
                glUniform3f(glGetUniformLocation(program, "shellSettings"), shells, pixelSize, mud.owedDrying());
                setScene(program, camera, bones);
                glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, instances);
                glDeleteProgram(program);
            };
            target.begin(0.16f, 0.19f, 0.23f, 1);
            glEnable(GL_CULL_FACE);
            glDepthFunc(GL_LEQUAL);
            if (prePass) {
                glColorMask(false, false, false, false);
                pass.accept("#define DEPTH_ONLY", 1);
                pass.accept("#define DEPTH_ONLY\n#define SHELLS", (int) Math.ceil(shells));
                glColorMask(true, true, true, true);
            }
            pass.accept("", 1);
            glEnable(GL_BLEND);
            glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            pass.accept("#define SHELLS", (int) Math.ceil(shells));
            glDisable(GL_BLEND);
        }
    }

    private static void setScene(int program, Camera camera, Matrix4fc[] bones) {
        float[] matrices = new float[16 * bones.length];
        for (int bone = 0; bone < bones.length; bone++) {
            bones[bone].get(matrices, 16 * bone);
        }
        glUniformMatrix4fv(glGetUniformLocation(program, "bones"), false, matrices);
        glUniformMatrix4fv(
                glGetUniformLocation(program, "viewProjection"),
                false,
                camera.viewProjection().get(new float[16]));
        glUniform3f(glGetUniformLocation(program, "eye"), camera.eye().x, camera.eye().y, camera.eye().z);
        glUniform3fv(
                glGetUniformLocation(program, "lampPositions"),
                new float[] {2, 2.5f, 1.5f, 1.5f, 0.6f, -2, -2, 1.5f, 0});
        glUniform3fv(
                glGetUniformLocation(program, "lampColors"), new float[] {12, 11, 9.5f, 1.4f, 1.8f, 2.6f, 5, 5, 5});
        glUniform1i(glGetUniformLocation(program, "tuftTexture"), 1);
        glUniform1i(glGetUniformLocation(program, "fluidMap"), 2);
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
                    GlProgram.resource(vertex ? "samples/own.vert" : "samples/own.frag"));
            glCompileShader(shader);
            if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
                throw new IllegalStateException(glGetShaderInfoLog(shader));
            }
            glAttachShader(program, shader);
            glDeleteShader(shader);
        }
        glLinkProgram(program);
        glUseProgram(program);
        return program;
    }

    private static int upload(Mesh given, FurMesh.Part part) {
        Mesh mesh = given.split(part.sourceVertices(), part.indices());
        float[] joints = new float[mesh.joints().length];
        IntStream.range(0, joints.length).forEach(slot -> joints[slot] = (float) mesh.joints()[slot]);
        glBindVertexArray(glGenVertexArrays());
        float[][] attributes = {
            mesh.positions(), mesh.normals(), part.combs(), part.trims(), part.paintUvs(), joints, mesh.weights()
        };
        for (int location = 0; location < attributes.length; location++) {
            glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
            glBufferData(GL_ARRAY_BUFFER, attributes[location], GL_STATIC_DRAW);
            glVertexAttribPointer(location, attributes[location].length / mesh.vertexCount(), GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(location);
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indices(), GL_STATIC_DRAW);
        return mesh.indices().length;
    }
}
