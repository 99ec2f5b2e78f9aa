package org.fakefur.gl.internal.liquid;

import java.util.function.Consumer;
import org.fakefur.core.liquid.Drop;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Turns a liquid's particles into sprites: one for each lone or clinging drop, and one for each link of a strand. */
final class LiquidBatch implements Consumer<Drop> {
    // Chosen: a falling drop is drawn as it moves in this many seconds, and a running one trails for this many, up to
    // six radii.
    private static final float SHUTTER = 0.01f;
    private static final float TAIL = 0.5f;
    /** The cosine of the sharpest bend that two links share. */
    private static final float SHARPEST_BEND = 0.4f;

    private static final Vector3fc IN_THE_AIR = new Vector3f();

    private final Sprites drops;
    private final Sprites links;
    private final Vector3d eye = new Vector3d();
    private final Vector4f start = new Vector4f();
    private final Vector4f end = new Vector4f();
    private final Vector4f scratch = new Vector4f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f directionBefore = new Vector3f();
    // Of the drop before.
    private boolean startClings;
    private boolean startIsLinked;

    LiquidBatch(GlStateGuard guard) {
        drops = new Sprites(1, guard);
        links = new Sprites(4, guard);
    }

    void draw(Liquid liquid, Vector3dc eyePosition, ShaderProgram program) {
        eye.set(eyePosition);
        drops.clear(liquid.capacity());
        links.clear(liquid.capacity());
        liquid.forEach(this);
        drops.draw(program);
        links.draw(program);
    }

    @Override
    public void accept(Drop drop) {
        Vector3fc normal = drop.surfaceNormal();
        boolean clings = !normal.equals(0, 0, 0);
        Vector3fc at = drop.position();
        float sunk = 0.8f * drop.radius();
        end.set((float) (at.x() - eye.x), (float) (at.y() - eye.y), (float) (at.z() - eye.z), drop.radius());
        end.sub(sunk * normal.x(), sunk * normal.y(), sunk * normal.z(), 0);
        if (drop.waist() > 0) {
            addLink(drop, clings);
        }
        if (clings || drop.waist() == 0) {
            addDrop(drop, clings);
        }
        start.set(end);
        startClings = clings;
        startIsLinked = drop.waist() > 0;
    }

    void delete() {
        drops.delete();
        links.delete();
    }

    private void addDrop(Drop drop, boolean clings) {
        float speed = drop.velocity().length();
        float length = clings ? Math.min(TAIL * speed, 6 * drop.radius()) : SHUTTER * speed;
        drop.velocity().div(Math.max(speed, 1e-20f), direction);
        scratch.set(direction, clings ? 0.06f : 0).mul(-length).add(end);
        drops.add(scratch, end, direction, drop.surfaceNormal(), 0, drop.fluid());
    }

    private void addLink(Drop drop, boolean clings) {
        if (!startClings && !startIsLinked) {
            drops.removeLast(); // It seemed to be alone.
        }
        // A thread flares only a little into the drop that holds it.
        start.w = startClings ? Math.min(start.w, 2 * drop.waist()) : start.w;
        scratch.set(end).w = clings ? Math.min(end.w, 2 * drop.waist()) : end.w;
        direction.set(end.x - start.x, end.y - start.y, end.z - start.z).div(Math.max(direction.length(), 1e-20f));
        links.add(start, scratch, direction, IN_THE_AIR, drop.waist(), drop.fluid());
        if (startIsLinked && !startClings && direction.dot(directionBefore) > SHARPEST_BEND) {
            links.joinLast(directionBefore.add(direction).normalize());
        }
        directionBefore.set(direction);
    }
}
