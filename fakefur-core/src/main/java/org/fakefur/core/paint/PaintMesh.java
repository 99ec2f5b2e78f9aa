package org.fakefur.core.paint;

import java.util.List;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.paint.internal.PaintSurface;

/**
 * A character's meshes, prepared for paint: one layout in the fluid map for all of them, a body of capsules, and points that stand
 * for the skin. Build it once, off the GL thread if you like, and share it between all characters with those meshes. Immutable.
 */
public final class PaintMesh extends Handle<PaintSurface> {
    private final List<UvAtlas> layouts;
    private final boolean ownUvs;

    PaintMesh(PaintSurface surface, List<UvAtlas> layouts, boolean ownUvs) {
        super(surface);
        this.layouts = List.copyOf(layouts);
        this.ownUvs = ownUvs;
    }

    /** Starts one. Snapshots carry the name, of up to 1,000 characters, for messages. */
    public static PaintMeshBuilder builder(String name) {
        return new PaintMeshBuilder(name);
    }

    /** Where a part lies in the fluid map, by the order in which they were added. Rebuild the part's buffers from it, unless {@link #usesOwnUvs}. */
    public UvAtlas layout(int part) {
        Checks.inRange("the part", part, 0, layouts.size() - 1);
        return layouts.get(part);
    }

    /** Whether the meshes' own UVs hold the paint, so that their buffers need no change. */
    public boolean usesOwnUvs() {
        return ownUvs;
    }

    /** In the order of the skinning matrices. Meshes with no bones have one, and {@linkplain PaintMeshBuilder#skin skin with no weights} adds one at the end. Unmodifiable. */
    public List<String> boneNames() {
        return Opener.open(this).boneNames;
    }

    /** The index of the first bone of that name. An unknown name is refused. */
    public int bone(String name) {
        int bone = boneNames().indexOf(name);
        if (bone < 0) {
            throw new IllegalArgumentException("there is no bone called \"" + name + "\"; choose from " + boneNames());
        }
        return bone;
    }
}
