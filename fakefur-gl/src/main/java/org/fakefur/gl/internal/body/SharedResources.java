package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.material.HostMaps;
import org.fakefur.gl.internal.material.MapRole;
import org.fakefur.gl.internal.scene.BoneBuffer;
import org.fakefur.gl.internal.shader.ProgramCache;
import org.jspecify.annotations.Nullable;

/** The GL objects of a scene's bodies. They share all but their fluid maps and the swing of long hair. */
public final class SharedResources {
    public final ProgramCache programs = new ProgramCache(null);
    final BoneBuffer bones;
    final int comparingSampler = Textures.comparingSampler();
    final boolean canDrawHairs = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) >= HairScratch.MOST_VEC4S;
    final Instances instances;
    public final Herd herd = new Herd(this);
    private final List<MeshBuffers> meshes = new ArrayList<>();
    private final List<Swing> swings = new ArrayList<>();
    private final BitSet checkedShadowMaps = new BitSet();
    private @Nullable HairScratch hairScratch;

    SharedResources() {
        try (GlStateGuard guard = new GlStateGuard(true)) {
            bones = new BoneBuffer(guard);
            instances = new Instances(guard);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Meshes are large, and each is uploaded by itself.
    MeshBuffers buffersOf(PreparedMesh mesh) {
        for (int i = 0; i < meshes.size(); i++) {
            if (meshes.get(i).mesh.get() == mesh) {
                return meshes.get(i);
            }
        }
        meshes.add(new MeshBuffers(mesh));
        return meshes.get(meshes.size() - 1);
    }

    Swing swingOf(BodyState body, HairBuffers hairs) {
        for (int i = 0; i < swings.size(); i++) {
            if (body.equals(swings.get(i).body.get()) && swings.get(i).hairs.equals(hairs)) {
                return swings.get(i);
            }
        }
        swings.add(new Swing(body, hairs));
        return swings.get(swings.size() - 1);
    }

    HairScratch hairScratch() {
        if (hairScratch == null) {
            try (GlStateGuard guard = new GlStateGuard(true)) {
                hairScratch = new HairScratch(guard);
            }
        }
        return hairScratch;
    }

    void checkShadowMap(int texture) {
        if (!checkedShadowMaps.get(texture)) {
            try (GlStateGuard guard = new GlStateGuard(true)) {
                HostMaps.inspect(MapRole.SHADOW, texture, guard);
            }
            checkedShadowMaps.set(texture);
        }
    }

    /** Frees the buffers of that mesh, and of all meshes and bodies that are gone. */
    @SuppressWarnings("ReferenceEquality")
    void free(@Nullable PreparedMesh unused) {
        for (int i = meshes.size() - 1; i >= 0; i--) {
            PreparedMesh mesh = meshes.get(i).mesh.get();
            if (mesh == null || mesh == unused) {
                meshes.remove(i).delete();
            }
        }
        for (int i = swings.size() - 1; i >= 0; i--) {
            BodyState body = swings.get(i).body.get();
            if (body == null || body.isClosed()) {
                swings.remove(i).delete();
            }
        }
    }

    void delete() {
        meshes.forEach(MeshBuffers::delete);
        swings.forEach(Swing::delete);
        if (hairScratch != null) {
            hairScratch.delete();
        }
        programs.release();
        bones.delete();
        instances.delete();
        glDeleteSamplers(comparingSampler);
    }
}
