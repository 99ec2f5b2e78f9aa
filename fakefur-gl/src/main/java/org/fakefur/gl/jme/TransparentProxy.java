package org.fakefur.gl.jme;

import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.TechniqueDef;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;

/** Runs a drawing from the transparent bucket, in the colour pass alone. It is in no scene. */
abstract class TransparentProxy extends Geometry {
    TransparentProxy(String name, MaterialDef definition) {
        super(name, emptyTriangle());
        material = new Material(definition) {
            @Override
            public void render(Geometry unused, LightList lights, RenderManager renderManager) {
                // From 3.10 the engine asks a material for its technique after each draw.
                if (getActiveTechnique() == null) {
                    selectTechnique(TechniqueDef.DEFAULT_TECHNIQUE_NAME, renderManager);
                }
                if (renderManager.getForcedTechnique() == null) {
                    draw(renderManager);
                }
            }
        };
    }

    abstract void draw(RenderManager renderManager);

    // A forced material draws the mesh itself, and one with no vertices is a GL error.
    private static Mesh emptyTriangle() {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, new float[9]);
        return mesh;
    }
}
