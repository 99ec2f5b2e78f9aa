package org.fakefur.gl.jme;

import com.jme3.material.Material;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import org.jspecify.annotations.Nullable;

/** What a geometry had before its fur. Clones share it. */
record Undressed(Mesh mesh, @Nullable Material material, RenderQueue.Bucket bucket) {
    static Undressed of(Geometry geometry) {
        return new Undressed(geometry.getMesh(), geometry.getMaterial(), geometry.getLocalQueueBucket());
    }

    void restore(Geometry geometry) {
        geometry.setMesh(mesh.isAnimated() ? mesh.cloneForAnim() : mesh);
        geometry.setMaterial(material == null ? null : material.clone());
        geometry.setQueueBucket(bucket);
        Meshes.adopt(geometry);
    }
}
