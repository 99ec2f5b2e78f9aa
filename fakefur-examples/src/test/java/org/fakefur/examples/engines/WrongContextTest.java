package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.Application.ApplicationType;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.system.NanoTimer;
import com.jme3.system.NullRenderer;
import java.util.EnumSet;
import java.util.List;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.gdx.FurShaderProvider;
import org.fakefur.gl.jme.FurAppState;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Each engine says that it has OpenGL ES. No context is current, so any GL call would end this process. */
class WrongContextTest {
    private static final String JME_SETTING = "settings.setRenderer(AppSettings.LWJGL_OPENGL33)";

    @Test
    void jMonkeyEngineIsToldWhatToChange() {
        RenderManager renderManager = new RenderManager(new NullRenderer() {
            @Override
            public EnumSet<Caps> getCaps() {
                return EnumSet.of(Caps.OpenGLES20, Caps.OpenGLES30, Caps.GLSL100, Caps.GLSL300);
            }
        });
        renderManager.setTimer(new NanoTimer());
        AssetManager assets = new DesktopAssetManager(true);
        FurAppState furs = new FurAppState(assets);
        Node dog = JmeModels.of(Takes.model("dog"), assets);
        WornFur fur = furs.dress(dog, Dressing.of(FurPresets.DOG).withGrooming(false));
        fur.character().immerse(Fluids.MUD, new Vector3f(0, 1, 0), new Vector3f(0, 1, 0), 2);
        Node spout = new Node("spout");
        spout.addControl(furs.createControl(new Liquid(1, 1)));
        furs.render(renderManager);
        for (Node scene : List.of(dog, spout)) {
            scene.setCullHint(Node.CullHint.Never);
            scene.updateLogicalState(0);
            scene.updateGeometricState();
            assertThatIllegalStateException()
                    .isThrownBy(() ->
                            renderManager.renderScene(scene, renderManager.createMainView("main", new Camera(8, 8))))
                    .withMessageContainingAll("runs on OpenGL ES", JME_SETTING);
        }
        assertThatIllegalStateException().isThrownBy(fur::fluidMap).withMessageContaining(JME_SETTING);
        assertThatIllegalStateException().isThrownBy(furs::painter).withMessageContaining(JME_SETTING);
        furs.cleanup();
        assertThat(furs.isInitialized()).isFalse();
    }

    @Test
    void libGdxIsToldWhatToChange() {
        for (ApplicationType type : List.of(ApplicationType.Desktop, ApplicationType.Android)) {
            GdxStage.start(type, "OpenGL ES 3.0.0 (ANGLE 2.1)");
            assertThatIllegalStateException()
                    .isThrownBy(FurShaderProvider::new)
                    .withMessageContainingAll("runs on OpenGL ES", "setOpenGLEmulation(GLEmulation.GL30, 3, 3)");
        }
    }
}
