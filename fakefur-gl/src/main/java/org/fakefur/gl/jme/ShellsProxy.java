package org.fakefur.gl.jme;

import com.jme3.bounding.BoundingVolume;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import java.util.List;

/** Stands for a model's shells in the transparent bucket, so that they blend over the sky and over all of its own skin. It is in no scene. */
final class ShellsProxy extends Geometry {
    private final Spatial model;

    ShellsProxy(Spatial model, List<Geometry> parts, MaterialDef definition) {
        super("shells", new Mesh());
        this.model = model;
        material = new Material(definition) {
            @Override
            public void render(Geometry unused, LightList lights, RenderManager renderManager) {
                // Any other pass, such as that of the normals, is the skin's alone.
                if (renderManager.getForcedTechnique() != null) {
                    return;
                }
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
        };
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
