package org.fakefur.examples.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Locale;
import org.fakefur.examples.image.Font;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;

/** The {@link Dolly}, dry and soaked side by side. */
public final class DollyScene implements Scene {
    private final Dolly dolly;
    private final Studio studio;
    private final Look look;
    private final RenderTarget target;
    private final Font font = new Font(18);
    private final int width;
    private final int height;

    public DollyScene(Subject subject, Look look, int width, int height) {
        this.look = look;
        this.width = width;
        this.height = height;
        dolly = new Dolly(subject.model(), subject.coat(), width / 2f / height);
        studio = new Studio(subject.model());
        target = new RenderTarget(Math.max(1, width / 2), height, GL_RGBA16F, Studio.SAMPLES);
    }

    @Override
    public Image frame(int index, int count) {
        float share = (float) index / Math.max(1, count - 1);
        Shot shot = dolly.shot(share);
        Image frame = Image.filled(width, height, 0xFF000000);
        float shells = 0;
        for (int wet = 0; wet < 2; wet++) {
            shells = studio.draw(target, look, shot.withWetness(wet, 0), false);
            frame.paste(target.readImage(), wet * (width / 2), 0);
        }
        String caption = String.format(Locale.ROOT, "%.1f m", dolly.distance(share))
                + (shells > 0 ? String.format(Locale.ROOT, ", %.1f shells", shells) : "");
        font.draw(frame, caption, 12, 10, 0xFFFFFF);
        return frame;
    }

    @Override
    public void close() {
        target.close();
        studio.close();
    }
}
