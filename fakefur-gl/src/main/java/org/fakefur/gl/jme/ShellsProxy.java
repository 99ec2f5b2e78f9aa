package org.fakefur.gl.jme;

import com.jme3.bounding.BoundingVolume;
import com.jme3.material.MaterialDef;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import java.util.List;

/** Stands for a model's shells in the transparent bucket, so that they blend over the sky and over all of its own skin. */
final class ShellsProxy extends TransparentProxy {
    private final Spatial model;
    private final List<Geometry> parts;

    ShellsProxy(Spatial model, List<Geometry> parts, MaterialDef definition) {
        super("shells", definition);
        this.model = model;
        this.parts = parts;
    }

    @Override
    void draw(RenderManager renderManager) {
        renderManager.setForcedTechnique(FurMaterials.SHELLS);
        try {
            for (int i = 0; i < parts.size(); i++) {
                if (isShown(parts.get(i))) {
                    renderManager.renderGeometry(parts.get(i));
                }
            }
        } finally {
            renderManager.setForcedTechnique(null);
        }
    }

    @Override
    public BoundingVolume getWorldBound() {
        return model.getWorldBound();
    }

    private boolean isShown(Geometry part) {
        Spatial above = part;
        while (above != null && !above.equals(model) && above.getLocalCullHint() != CullHint.Always) {
            above = above.getParent();
        }
        return model.equals(above) && part.getMaterial().getMaterialDef().equals(material.getMaterialDef());
    }
}
