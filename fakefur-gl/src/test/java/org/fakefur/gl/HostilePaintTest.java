package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.context.EglContext;
import org.fakefur.examples.context.GlContext;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.Requirements;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11;

/** Whatever state a host leaves set, every paint pass gives the same map and puts the state back. */
@Tag("slow")
class HostilePaintTest {
    @Test
    @NeedsGl
    void inACoreProfile() throws IOException {
        survivesEachPieceAndAllTogether();
    }

    @Test
    void inACompatibilityProfile() throws IOException {
        Requirements.mesa();
        try (GlContext context = EglContext.open(3, 3, false)) {
            GL11.glAlphaFunc(GL_NEVER, 0);
            survivesEachPieceAndAllTogether();
        }
    }

    @Test
    @NeedsGl
    void withSavingOffEverythingIsLeftAtItsDefault() {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 128).setSaveState(false);
        FurCharacter ball = new FurCharacter(FluidPainterTest.BALL, queue);
        ball.paint(PaintBall.hit(ball, Fluids.MUD, 1, 0, 0, 0.5f).withSplash(Splash.of(1, 1, new byte[] {-1})));
        GlSnapshot defaults = new GlSnapshot();
        painter.paint();
        painter.mapOf(ball).capture();
        assertThat(defaults.changes()).containsExactly("VIEWPORT");
    }

    private static void survivesEachPieceAndAllTogether() throws IOException {
        byte[] expected = everyPass();
        Map<String, HostileState.Piece> pieces = HostileState.all();
        for (String name : pieces.keySet()) {
            survives(name, List.of(pieces.get(name)), expected);
        }
        survives("everything", pieces.values(), expected);
    }

    private static void survives(String name, Collection<HostileState.Piece> pieces, byte[] expected)
            throws IOException {
        List<Runnable> undo = pieces.stream().map(HostileState.Piece::set).toList();
        GlSnapshot hostile = new GlSnapshot();
        assertThat(everyPass()).as("the map under %s", name).isEqualTo(expected);
        assertThat(hostile.changes()).as(name).isEmpty();
        undo.forEach(Runnable::run);
    }

    /** Bakes, paints each shape and colours, thaws, folds, captures, and restores. */
    private static byte[] everyPass() throws IOException {
        PaintQueue queue = new PaintQueue();
        try (FluidPainter painter = FluidPainter.create(queue, 256)) {
            FurCharacter ball = new FurCharacter(FluidPainterTest.BALL, queue);
            Hit mud = PaintBall.hit(ball, Fluids.MUD, 1, 0, 0, 0.5f);
            ball.paint(mud);
            ball.advance(20).rain(Fluids.MILK, new Vector3f(0, -1, 0), 1, 0, 1);
            ball.paint(mud.withSplash(Splash.of(3, 1, new byte[] {0, -1, 9})));
            ball.rain(Fluids.SNOW, new Vector3f(0, -1, 0), 1, 0, 1);
            ball.paint(PaintBall.hit(ball, Fluids.BLOOD, 0, 0, 1, 0.5f));
            painter.paint();
            ball.restore(painter.mapOf(ball).capture());
            ball.advance(20).paint(mud);
            painter.paint();
            return painter.mapOf(ball).capture().toBytes();
        }
    }
}
