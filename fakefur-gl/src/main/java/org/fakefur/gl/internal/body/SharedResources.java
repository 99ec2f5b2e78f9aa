package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.material.HostMaps;
import org.fakefur.gl.internal.material.MapRole;
import org.fakefur.gl.internal.scene.BoneBuffer;
import org.fakefur.gl.internal.shader.ProgramCache;
import org.jspecify.annotations.Nullable;

/** The GL objects that a scene's bodies share. A body has none of its own but its fluid map. */
public final class SharedResources {
    /** Weakly, since an engine's models are dropped without being closed. */
    private record Uploaded(WeakReference<PreparedMesh> mesh, List<PartBuffers> parts, List<HairBuffers> hairs) {
        void delete() {
            parts.forEach(PartBuffers::delete);
            hairs.forEach(HairBuffers::delete);
        }
    }

    public final ProgramCache programs = new ProgramCache();

    final BoneBuffer bones;
    final int comparingSampler = Textures.comparingSampler();
    final boolean canDrawHairs = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) >= HairScratch.MOST_VEC4S;
    final BodyCall call = new BodyCall(this);

    private final List<Uploaded> meshes = new ArrayList<>();
    private final BitSet checkedShadowMaps = new BitSet();
    private @Nullable HairScratch hairScratch;

    SharedResources() {
        try (GlStateGuard guard = new GlStateGuard(true)) {
            bones = new BoneBuffer(guard);
        }
    }

    List<PartBuffers> buffersOf(PreparedMesh mesh) {
        return uploaded(mesh).parts;
    }

    /** They are grown when they are first seen. */
    List<HairBuffers> hairsOf(PreparedMesh mesh) {
        List<HairBuffers> hairs = uploaded(mesh).hairs;
        if (hairs.isEmpty()) {
            try (GlStateGuard guard = new GlStateGuard(true)) {
                for (HairRoots roots : HairRoots.grow(mesh)) {
                    hairs.add(new HairBuffers(roots, mesh.morphNames().size(), guard));
                }
            }
        }
        return hairs;
    }

    HairScratch hairScratch() {
        if (hairScratch == null) {
            try (GlStateGuard guard = new GlStateGuard(true)) {
                hairScratch = new HairScratch(guard);
            }
        }
        return hairScratch;
    }

    @SuppressWarnings("ReferenceEquality") // Meshes are large, and each is uploaded by itself.
    private Uploaded uploaded(PreparedMesh mesh) {
        for (int i = 0; i < meshes.size(); i++) {
            if (meshes.get(i).mesh.get() == mesh) {
                return meshes.get(i);
            }
        }
        return upload(mesh);
    }

    void checkShadowMap(int texture) {
        if (!checkedShadowMaps.get(texture)) {
            try (GlStateGuard guard = new GlStateGuard(true)) {
                HostMaps.inspect(MapRole.SHADOW, texture, guard);
            }
            checkedShadowMaps.set(texture);
        }
    }

    /** Frees the buffers of that mesh, and of all that are gone. */
    @SuppressWarnings("ReferenceEquality")
    void free(@Nullable PreparedMesh unused) {
        for (int i = meshes.size() - 1; i >= 0; i--) {
            PreparedMesh mesh = meshes.get(i).mesh.get();
            if (mesh == null || mesh == unused) {
                meshes.remove(i).delete();
            }
        }
    }

    void delete() {
        meshes.forEach(Uploaded::delete);
        if (hairScratch != null) {
            hairScratch.delete();
        }
        programs.release();
        bones.delete();
        glDeleteSamplers(comparingSampler);
    }

    private Uploaded upload(PreparedMesh mesh) {
        try (GlStateGuard guard = new GlStateGuard(true)) {
            List<PartBuffers> parts = mesh.parts().stream()
                    .map(part -> new PartBuffers(part, mesh.morphNames().size(), guard))
                    .toList();
            meshes.add(new Uploaded(new WeakReference<>(mesh), parts, new ArrayList<>()));
            return meshes.get(meshes.size() - 1);
        }
    }
}
