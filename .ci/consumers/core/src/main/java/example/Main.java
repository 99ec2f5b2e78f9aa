package example;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.preset.PresetFiles;
import org.joml.Vector3f;

/** A game server: a preset, per-bone state and a save, with no GL on the classpath. */
public final class Main {
    public static void main(String[] args) throws Exception {
        String husky = PresetFiles.toJson(FurPresets.HUSKY);
        String read = PresetFiles.toJson(PresetFiles.read(new ByteArrayInputStream(husky.getBytes(StandardCharsets.UTF_8)), "husky"));
        if (!read.equals(husky)) {
            throw new AssertionError(read);
        }
        PaintMesh rug = PaintMesh.builder("rug")
                .addPart(new float[] {0, 0, 0, 0, 0, 1, 1, 0, 0}, new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0}, new int[] {0, 1, 2})
                .build();
        FurCharacter muddy = new FurCharacter(rug);
        muddy.paint(Hit.sphere(muddy.raycast(new Vector3f(0.3f, 1, 0.3f), new Vector3f(0, -1, 0), 2), Fluids.MUD, 0.25f));
        FurCharacter loaded = new FurCharacter(rug);
        loaded.restore(Snapshot.fromBytes(muddy.snapshot().toBytes()));
        float dirt = loaded.dirt(rug.bone("body"));
        if (dirt < 0.1f || Math.abs(dirt - muddy.dirt()) > 1e-4f || ClassLoader.getSystemResource("org/lwjgl/Version.class") != null) {
            throw new AssertionError("dirt " + dirt + " from " + muddy.dirt() + ", with " + System.getProperty("java.class.path"));
        }
        System.out.println("The core alone loaded a preset, and saved and restored dirt of " + dirt);
    }
}
