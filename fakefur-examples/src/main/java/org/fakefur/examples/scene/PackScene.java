package org.fakefur.examples.scene;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.examples.image.Image;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Meadow;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurScene;

/** The {@link Pack} on a meadow. */
public final class PackScene implements Scene {
    private final FurScene scene = FurScene.create();
    private final Pack pack;
    private final Meadow meadow;
    private final RenderTarget target;

    public PackScene(Subject subject, Look look, int width, int height) {
        pack = new Pack(scene, subject.model(), false, Pack.SIZE, subject.coat(), (float) width / height);
        meadow = new Meadow(subject.model(), look);
        target = new RenderTarget(width, height, GL_RGBA16F, Studio.SAMPLES);
    }

    @Override
    public Image frame(int index, int count) {
        meadow.draw(target, pack.advance(index == 0 ? 0 : 1f / FRAMES_PER_SECOND));
        return target.readImage();
    }

    @Override
    public void close() {
        target.close();
        meadow.close();
        scene.close();
    }
}
