import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.Snapshot;
import org.joml.Vector3f;

/** A game server: per-bone state and a save, with no GL on the classpath. */
public final class Main {
    public static void main(String[] args) throws Exception {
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
        System.out.println("The core alone saved and restored dirt of " + dirt);
    }
}
