package org.fakefur.examples.playground;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The things that say what is going on: the jar, the hose, the cloud, the sun, a wind sock, and the smell. */
final class Toys {
    private final Yard yard;
    private final Pegs pegs;

    Toys(Yard yard, Pegs pegs) {
        this.yard = yard;
        this.pegs = pegs;
    }

    /** Those that cast shadows. */
    void drawSolid() {
        if (yard.tools.jarIn.shows()) {
            jar();
        }
        if (yard.tools.hoseIn.shows()) {
            hose();
        }
        windSock();
    }

    void drawSigns() {
        if (yard.cloud.shows()) {
            pegs.color(0x6C7584, 0.6f);
            for (int i = 0; i < 9; i++) {
                float along = (i - 4) / 4f;
                pegs.ball(
                        yard.cloudCenter().add(0.12f * (i % 3 - 1), 0.05f * (i % 2), 0.72f * along),
                        0.21f - 0.09f * along * along);
            }
        }
        if (yard.sun.shows()) {
            sun(new Vector3f(0.6f, 1.5f - 0.62f * yard.sun.value(), yard.dog.position - 0.25f));
        }
        if (yard.noticing.shows()) {
            float size = yard.noticing.value();
            Vector3f dot = yard.friend.at(0, 1.22f, 0.3f);
            pegs.color(0xF03020, 0.8f)
                    .ball(dot, 0.02f * size)
                    .peg(above(dot, 0.055f * size), 0.013f * size, above(dot, 0.16f * size), 0.027f * size, 1);
        }
    }

    /** Wisps of vapour that drift downwind from a sticky dog. They blend, so draw them after the animals. */
    void drawSmell() {
        float strength = Math.min(1, 16 * yard.dog.character.stickiness() - 0.4f);
        float reach = Math.max(0.85f, Math.min(1.5f, yard.friend.position - yard.dog.position + 0.05f));
        pegs.color(0xFFE070, 1);
        for (int wisp = 0; wisp < 4 && strength > 0; wisp++) {
            float head = (0.5f * yard.seconds + wisp / 4f) % 1 * 1.4f;
            for (int puff = 1; puff < 40; puff++) {
                float share = head - 0.5f * puff / 40;
                float opacity = 0.3f * strength * (float) (Math.sin(Math.PI * puff / 40) * Math.sin(Math.PI * share));
                if (share > 0 && opacity > 0.01f) {
                    float wave = 0.03f * (float) Math.sin(22 * share + 2 * wisp);
                    Vector3f at = yard.dog
                            .at(0, 0.58f + 0.07f * wisp, 0)
                            .add(
                                    -0.25f,
                                    wave - (0.1f + 0.05f * wisp) * share * share,
                                    yard.wind().z / 3 * reach * share);
                    pegs.puff(at, 0.012f + 0.022f * share, opacity);
                }
            }
        }
    }

    private void jar() {
        Vector3f axis = new Vector3f(0, 1, 0).rotateX(1.9f * yard.tools.jarIn.value());
        Vector3f mouth = new Vector3f(0, 0, -0.045f)
                .rotateX(1.9f * yard.tools.jarIn.value())
                .add(yard.tools.spout);
        pegs.color(0xE8E2D0, 0).peg(mouth, 0.06f, along(mouth, axis, -0.018f), 0.06f, 0.1f);
        pegs.color(0xC87400, 0.3f).peg(along(mouth, axis, 0.002f), 0.048f, mouth, 0.048f, 0.1f);
        pegs.color(0xE08A08, 0.3f).peg(along(mouth, axis, -0.06f), 0.078f, along(mouth, axis, -0.17f), 0.078f, 0.6f);
        pegs.color(0xFFF2C0, 0.1f).peg(along(mouth, axis, -0.085f), 0.08f, along(mouth, axis, -0.145f), 0.08f, 0.02f);
        pegs.color(0x40280C, 0).peg(along(mouth, axis, -0.109f), 0.081f, along(mouth, axis, -0.121f), 0.081f, 0.02f);
    }

    private void hose() {
        Vector3fc tip = yard.tools.nozzle;
        Vector3f end = along(tip, yard.tools.jet, -0.13f);
        pegs.color(0xF06A18, 0).peg(tip, 0.013f, end, 0.026f, 0.3f).color(0x1F9A48, 0);
        Vector3f heading = yard.tools.jet.negate(new Vector3f());
        for (int piece = 0; piece < 40; piece++) {
            heading.lerp(new Vector3f(0, Math.max(-1.2f, 6 * (0.02f - end.y)), -0.6f), 0.22f)
                    .normalize();
            Vector3f next = along(end, heading, 0.07f);
            next.y = Math.max(next.y, 0.018f);
            pegs.peg(end, 0.018f, next, 0.018f, 1);
            end = next;
        }
    }

    private void windSock() {
        Vector3f top = new Vector3f(1.3f, 0.74f, 2.8f);
        pegs.color(0xD8D8D8, 0).peg(new Vector3f(top.x, 0, top.z), 0.011f, top, 0.011f, 1);
        Vector3f way = new Vector3f(0, 0, -1).rotateY((float) Math.PI * yard.wind.value());
        Vector3f from = top;
        for (int band = 0; band < 4; band++) {
            Vector3f to = along(from, way, 0.075f)
                    .add(0, 0.004f * band * ((float) Math.sin(9 * yard.seconds - band) - 1.5f), 0);
            pegs.color(band % 2 == 0 ? 0xF05A20 : 0xF4F4F4, 0.2f)
                    .peg(from, 0.05f - 0.007f * band, to, 0.043f - 0.007f * band, 0.02f);
            from = to;
        }
    }

    private void sun(Vector3fc center) {
        pegs.color(0xFFD028, 1).ball(center, 0.1f);
        for (int ray = 0; ray < 10; ray++) {
            Vector3f way = new Vector3f(0, 1, 0).rotateX(0.628f * ray + 0.5f * yard.seconds);
            pegs.peg(along(center, way, 0.13f), 0.013f, along(center, way, 0.19f), 0.006f, 1);
        }
    }

    private static Vector3f along(Vector3fc from, Vector3fc way, float distance) {
        return from.fma(distance, way, new Vector3f());
    }

    private static Vector3f above(Vector3fc point, float height) {
        return along(point, Yard.UP, height);
    }
}
