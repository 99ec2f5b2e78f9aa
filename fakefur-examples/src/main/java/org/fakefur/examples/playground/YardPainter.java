package org.fakefur.examples.playground;

import static org.lwjgl.opengl.GL33C.*;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Lighting;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Stage;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurLights;
import org.fakefur.gl.FurShaders;
import org.fakefur.gl.LiquidRenderer;
import org.joml.Vector3f;

/** Draws a {@link Yard}, in the current context. */
public final class YardPainter implements AutoCloseable {
    private static final float YAW = 170;

    private final Yard yard;
    private final FluidPainter fluids;

    private final Stage stage = new Stage(new Bounds(new Vector3f(-1.1f, 0, -1.3f), new Vector3f(1.1f, 1, 1.3f)));
    private final Map<Actor, GpuModel> models = new HashMap<>();
    private final Map<Actor, Painter> painters = new HashMap<>();
    private final GlProgram ground = new GlProgram("playground/ground.vert", "playground/ground.frag", prelude());
    private final Pegs pegs = new Pegs();
    private final Reflection reflection = new Reflection();
    private final Toys toys;
    private final LiquidRenderer liquid = LiquidRenderer.builder()
            .output(ColorEncoding.LINEAR)
            .hook(FurHook.FINAL_COLOR, Stage.toneMapHook())
            .build();
    private final int noArrays = glGenVertexArrays();

    /** The look must be a staged one. */
    public YardPainter(Yard yard, Look look) {
        this.yard = yard;
        toys = new Toys(yard, pegs);
        fluids = yard.scene.painter();
        fluids.mapOf(yard.paving).setResolution(1024);
        for (Actor actor : List.of(yard.friend, yard.dog)) {
            GpuModel model = new GpuModel(actor.model);
            models.put(actor, model);
            painters.put(actor, look.painter(model, stage));
            fluids.prepare(actor.body.mesh().paintMesh());
        }
    }

    /** It follows the dog, and leaves room for the second animal as that comes near. */
    public Camera camera(float aspect) {
        return Camera.orbit(focus(), 2.95f * Math.max(1, 16f / 9 / aspect), YAW, 11, aspect);
    }

    /** Paints the waiting hits if they are many. Call it often while time passes with nothing drawn. */
    public void keepUp() {
        if (yard.queue.waiting() > Yard.MOST_HITS / 2) {
            fluids.paint(Integer.MAX_VALUE);
        }
    }

    /** Paints the waiting hits, and fills a target with the picture, in linear light. */
    public void draw(RenderTarget target, float aspect) {
        fluids.paint(Integer.MAX_VALUE);
        Camera camera = camera(aspect);
        Lighting lighting = lighting();
        Camera key = stage.beginShadows(lighting, focus().mul(1, 0, 1));
        painters.forEach((actor, painter) -> painter.drawShadow(shot(actor, key, lighting)));
        pegs.begin(key, lighting);
        toys.drawSolid();

        int mirrored = reflection.draw(camera, below -> drawAnimals(below, lighting));

        target.begin(0, 0, 0, 1);
        drawGround(camera, lighting, key, mirrored);
        pegs.begin(camera, lighting);
        toys.drawSolid();
        toys.drawSigns();
        drawAnimals(camera, lighting);
        pegs.begin(camera, lighting);
        toys.drawSmell();
        liquid.draw(
                yard.liquid,
                yard.scene.setCamera(camera.view(), camera.projection()).setLights(lighting.fill(new FurLights())));
    }

    /** Where the dog is, and the fluids on both animals and on the path. */
    public byte[] save() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        painted()
                .forEach(character ->
                        bytes.writeBytes(fluids.mapOf(character).capture().toBytes()));
        bytes.writeBytes(
                ByteBuffer.allocate(Float.BYTES).putFloat(yard.dog.position).array());
        return bytes.toByteArray();
    }

    /** Takes what {@link #save()} gave. A save that is damaged, or of another subject, changes nothing. */
    public void restore(byte[] saved) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(saved));
        List<Snapshot> snapshots = List.of(Snapshot.read(in), Snapshot.read(in), Snapshot.read(in));
        float position = in.available() == Float.BYTES ? in.readFloat() : Float.NaN;
        if (!Float.isFinite(position)) {
            throw new IOException("it does not end with the dog's place");
        }
        // The dog is first, and the only one that can be another mesh.
        for (int i = 0; i < snapshots.size(); i++) {
            painted().get(i).restore(snapshots.get(i));
        }
        yard.dog.position = position;
        yard.liquid.clear();
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noArrays);
        liquid.close();
        pegs.close();
        reflection.close();
        ground.close();
        painters.values().forEach(Painter::close);
        models.values().forEach(GpuModel::close);
        stage.close();

        yard.paving.close();
        yard.scene.close();
    }

    static String prelude() {
        return "#define FAKEFUR_VERTEX_SHADER\n" + FurShaders.source() + GlProgram.resource("render/tone-map.glsl")
                + GlProgram.resource("playground/light.glsl");
    }

    static void light(GlProgram program, Camera camera, Lighting lighting) {
        program.set("eye", camera.eye());
        program.set("toKey", lighting.toKey());
        program.set("keyColor", lighting.keyColor());
        program.set("skyColor", lighting.skyColor().fma(0.4f, lighting.fillColor(), new Vector3f()));
    }

    private List<FurCharacter> painted() {
        return List.of(yard.dog.character, yard.friend.character, yard.paving);
    }

    private Vector3f focus() {
        float company = Math.max(0, Math.min(1, (3.2f - Math.abs(yard.friend.position - yard.dog.position)) / 1.4f));
        return new Vector3f(0, 0.47f, yard.dog.position + 0.1f + 0.3f * company * company * (3 - 2 * company));
    }

    private Lighting lighting() {
        Lighting studio = LightRig.STUDIO.lighting(YAW, 10);
        Vector3f key = new Vector3f(1)
                .lerp(new Vector3f(0.55f, 0.6f, 0.7f), yard.cloud.value())
                .lerp(new Vector3f(1.08f, 1.02f, 0.92f), yard.sun.value());
        return new Lighting(
                Lighting.direction(YAW - 66, 46),
                key.mul(studio.keyColor()),
                studio.toFill(),
                studio.fillColor(),
                studio.skyColor().mul(1.3f, new Vector3f()),
                studio.groundColor().mul(1.3f, new Vector3f()));
    }

    private Shot shot(Actor actor, Camera camera, Lighting lighting) {
        return new Shot(camera, lighting, actor.bones, actor.coat)
                .withPlace(actor.place)
                .withBody(actor.body);
    }

    private void drawAnimals(Camera camera, Lighting lighting) {
        for (Actor actor : List.of(yard.friend, yard.dog)) {
            Objects.requireNonNull(painters.get(actor)).draw(shot(actor, camera, lighting));
        }
    }

    private void drawGround(Camera camera, Lighting lighting, Camera key, int mirrored) {
        FluidMap map = fluids.mapOf(yard.paving);
        ground.use();
        light(ground, camera, lighting);
        ground.set("viewProjection", camera.viewProjection());
        ground.set("keyFromWorld", key.viewProjection());
        ground.set("puddle", Ground.PUDDLE);
        ground.set("wader", new Vector3f(yard.dog.position, Ground.puddleDepth(0, yard.dog.position), yard.seconds));
        glUniform2f(ground.uniform("pathSize"), Ground.WIDTH, Ground.LENGTH);
        glUniform3f(
                ground.uniform("fluidState"),
                map.texture() == 0 ? 0 : 1,
                map.owedDrying(),
                map.colorTexture() == 0 ? 0 : 1);
        glUniform1i(ground.uniform("fluidMap"), 1);
        glUniform1i(ground.uniform("reflection"), 2);
        glUniform1i(ground.uniform("colorMap"), 3);
        glActiveTexture(GL_TEXTURE3);
        glBindTexture(GL_TEXTURE_2D_ARRAY, map.colorTexture());
        glActiveTexture(GL_TEXTURE2);
        glBindTexture(GL_TEXTURE_2D, mirrored);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, map.texture());
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, stage.shadowMap());
        glBindVertexArray(noArrays);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 6);
    }
}
