import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.joml.Vector3f;

/** What happens to a grey ball in each host, and what must show. The limits leave room for the look to improve. */
final class Story {
    static final FurParameters COAT = FurPresets.HUSKY;
    static final float GREY = 0.2f;

    interface Film {
        Picture take(float wetness, Liquid liquid);
    }

    private Story() {}

    static void expect(String what, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new AssertionError(what + " must be from " + least + " to " + most + ", was " + value);
        }
    }

    static Liquid noLiquid() {
        return new Liquid(1, 1);
    }

    /** Starts from a clean character, and leaves it with mud on its left and honey on top. */
    static void play(FurCharacter ball, Film film) {
        Picture dry = film.take(0, noLiquid());
        expect("dry fur's brightness", dry.left().y, 0.3, 0.7);
        expect("grey fur's red over blue", dry.left().x / dry.left().z, 0.95, 1.05);
        expect("the dry outline", dry.area(), 1.15, 2);
        Picture soaked = film.take(1, noLiquid());
        expect("soaked over dry brightness", soaked.left().y / dry.left().y, 0.5, 0.97);
        expect("soaked over dry outline", soaked.area() / dry.area(), 0.5, 0.93);

        ball.paint(Hit.sphere(ball.raycast(new Vector3f(-0.05f, 0, 1), new Vector3f(0, 0, -1), 2), Fluids.MUD, 0.05f));
        expect("the ball's dirt", ball.dirt(), 0.01, 0.15);
        Picture muddy = film.take(0, noLiquid());
        expect("mud's red over blue", muddy.left().x / muddy.left().z, 1.2, 3);
        expect("the change beside the mud", muddy.right().distance(dry.right()), 0, 0.03);

        Liquid liquid = new Liquid(100, 1).setGravity(new Vector3f()).add(ball);
        liquid.addEmitter(Fluids.HONEY).setDropMillimeters(20).setPosition(0, 0.17f, 0).burst(33.5);
        liquid.advance(Liquid.STEP);
        Vector3f drop = film.take(0, liquid).at(0, 0.17f);
        expect("the light where no drop is yet", muddy.at(0, 0.17f).length(), 0, 0.01);
        expect("a honey drop's red less its blue", drop.x - drop.z, 0.1, 1);
        expect("stickiness before the drop falls", ball.stickiness(), 0, 0);
        liquid.setGravity(new Vector3f(0, -9.81f, 0));
        for (int frame = 0; frame < 5; frame++) {
            liquid.advance(0.1);
        }
        expect("stickiness after it", ball.stickiness(), 0.005, 0.6);
    }
}
