package org.fakefur.core.body;

import java.util.Arrays;
import java.util.List;
import org.fakefur.core.body.internal.BrushedMesh;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.paint.PaintMesh;

/**
 * An animal's meshes, ready for fur: groomed, trimmed, turned outwards, with smooth normals, the sky that each vertex sees, and a paint atlas.
 * Build it once, on any thread, and share it between all bodies with those meshes. Immutable.
 *
 * <pre>{@code
 * FurMesh mesh = FurMesh.builder("dog").addPart(positions, normals, indices).uvs(uvs).skin(joints, weights).bones(names).build();
 * }</pre>
 */
public final class FurMesh extends Handle<PreparedMesh> {
    private final PreparedMesh mesh;
    private final BrushedMesh brushed;

    FurMesh(BrushedMesh brushed) {
        super(brushed.mesh);
        this.brushed = brushed;
        mesh = brushed.mesh;
    }

    /** Starts one. Messages and snapshots carry the name, of up to 1,000 characters. */
    public static FurMeshBuilder builder(String name) {
        return new FurMeshBuilder(name);
    }

    /** In the order in which they were added. Unmodifiable. */
    public List<Part> parts() {
        return mesh.parts().stream().map(Part::new).toList();
    }

    /** In the order of a pose's matrices; empty if it has none. Unmodifiable. */
    public List<String> boneNames() {
        return mesh.boneNames();
    }

    /** In the order of a pose's weights. Unmodifiable. */
    public List<String> morphNames() {
        return mesh.morphNames();
    }

    /** In the order in which they were first named. Unmodifiable. */
    public List<String> regionNames() {
        return mesh.regionNames();
    }

    /**
     * For the bones' indices, and for a {@code FurCharacter} on a server.
     *
     * @throws IllegalStateException if it was built with {@code paintable(false)}
     */
    public PaintMesh paintMesh() {
        PaintMesh paintMesh = mesh.paintMesh();
        if (paintMesh == null) {
            throw new IllegalStateException(mesh.name() + " takes no fluids; build it without paintable(false)");
        }
        return paintMesh;
    }

    /** The scale that gives it its {@link FurGroom#length groom's length}, as it stands; 1 if it was built with no groom. */
    public float metersPerUnit() {
        return brushed.metersPerUnit();
    }

    /**
     * This mesh with further strokes, for an editor. It is far quicker than building, and shares this one's {@link #paintMesh}.
     *
     * @throws IllegalArgumentException if that makes too many regions or strokes
     */
    public FurMesh brushed(List<FurStroke> strokes) {
        return new FurMesh(
                brushed.with(strokes.stream().map(each -> each.stroke).toList()));
    }

    /** The groom that it was built with and all strokes since, for saving. If there was none, it is taken to be in metres, and has the default coat. */
    public FurGroom groom() {
        return new FurGroom(brushed.groom());
    }

    /** One part as it has been prepared, for a host with its own shaders. The atlas may have split its vertices, and a groom added some. Each array is a copy. */
    public static final class Part {
        private final PartData part;

        private Part(PartData part) {
            this.part = part;
        }

        /** Counter-clockwise from outside. */
        public int[] indices() {
            return part.indices.clone();
        }

        /** For each vertex, the one that it copies of those that the part was given. Take any other attribute from there. One that a groom added names a neighbour. */
        public int[] sourceVertices() {
            return part.sources.clone();
        }

        /** Three floats for each vertex. */
        public float[] positions() {
            return filled(VertexData.POSITIONS, 0);
        }

        /** Three floats for each vertex. */
        public float[] normals() {
            return filled(VertexData.NORMALS, 0);
        }

        /** Two floats for each vertex; zero if it was given none. */
        public float[] uvs() {
            return filled(VertexData.UVS, 0);
        }

        /** Three floats for each vertex, as a {@code Groom} gives them. */
        public float[] combs() {
            return filled(VertexData.COMBS, 0);
        }

        /** Two floats for each vertex, as a {@code Trim} gives them. */
        public float[] trims() {
            return filled(VertexData.TRIMS, 1);
        }

        /** Two floats for each vertex: its place in the fluid map, or zero if the mesh takes no paint. */
        public float[] paintUvs() {
            return filled(VertexData.PAINT_UVS, 0);
        }

        /** For each vertex, the share of the sky, 0 to 1, that the body at rest does not hide from it. */
        public float[] skyVisibility() {
            return filled(VertexData.SKY, 1);
        }

        private float[] filled(VertexData data, float plain) {
            float[] values = Arrays.copyOf(part.get(data), data.width * part.vertexCount());
            Arrays.fill(values, part.get(data).length, values.length, plain);
            return values;
        }
    }
}
