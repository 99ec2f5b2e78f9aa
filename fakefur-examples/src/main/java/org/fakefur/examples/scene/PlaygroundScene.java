package org.fakefur.examples.scene;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.playground.Controls;
import org.fakefur.examples.playground.Script;
import org.fakefur.examples.playground.Yard;
import org.fakefur.examples.playground.YardPainter;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;

/** The playground, played by its script. */
public final class PlaygroundScene implements Scene {
    public static final int FRAMES = Math.round(Script.SECONDS * FRAMES_PER_SECOND);

    /** Long, so that it flattens and fluffs up plainly. */
    public static final FurParameters COAT = FurPresets.FOX;

    private final Yard yard;
    private final Controls controls = new Controls();
    private final YardPainter painter;
    private final RenderTarget target;
    private final float aspect;
    private int played;

    public PlaygroundScene(Subject subject, Look look, int width, int height) {
        yard = new Yard(subject);
        painter = new YardPainter(yard, look);
        target = new RenderTarget(width, height, GL_RGBA16F, Studio.SAMPLES);
        aspect = (float) width / height;
    }

    /** Any number of frames covers the whole story. */
    @Override
    public Image frame(int index, int count) {
        for (; played < Math.round((index + 0.5) * Script.SECONDS / count / Liquid.STEP); played++) {
            yard.advance(Liquid.STEP, controls, time -> Script.play(time, yard, controls));
            painter.keepUp();
        }
        painter.draw(target, aspect);
        return target.readImage();
    }

    @Override
    public void close() {
        target.close();
        painter.close();
    }
}
