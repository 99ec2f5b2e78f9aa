package org.fakefur.examples.tools.figures;

import java.util.function.UnaryOperator;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Surface;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;

/** One subject in the studio, always seen the same way, for any number of pictures. */
final class Sitter implements AutoCloseable {
    static final float YAW = 28;

    final String name;
    final Subject subject;
    final Look look;

    private final Studio studio;

    Sitter(Subject subject, Look look) {
        this.subject = subject;
        this.look = look;
        name = subject.model().name().replaceFirst(".*[/\\\\]", "").replace('-', ' ');
        studio = new Studio(subject.model());
    }

    /** Dry, in its own coat, framed for the 4:3 pictures that this takes. */
    Shot shot() {
        return Shot.of(subject.model(), subject.coat(), YAW, 10, 4 / 3f);
    }

    Image picture(Shot shot, int width) {
        return picture(look, shot, width);
    }

    Image picture(Look other, Shot shot, int width) {
        return studio.photograph(other, shot, width, width * 3 / 4, false);
    }

    /** A picture of the subject with other paint or maps. */
    Image repainted(UnaryOperator<Surface> change, Look other, Shot shot, int width) {
        try (Sitter repainted = new Sitter(new Subject(subject.model().withSurfaces(change), subject.coat()), other)) {
            return repainted.picture(shot, width);
        }
    }

    @Override
    public void close() {
        studio.close();
    }
}
