package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.body.internal.Locks;
import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;

/** One part's guides and roots on the GPU. All bodies of that mesh share them. */
final class HairBuffers {
    /** As lock.glsl has them. */
    private static final int FIRST_LOCK_LOCATION = 13;
    /** Widths of locks are rounded to this many steps for each doubling, so that coats which are much alike share theirs. */
    private static final int STEPS_PER_DOUBLING = 8;

    private static final int MOST_LOCK_SETS = 8;

    private record LockSet(long step, int stretch, float[] locks) {}

    final HairRoots hairs;
    final PartBuffers guides;
    final Records pivots;

    private final int rootArray = glGenVertexArrays();
    private final int rootBuffer = glGenBuffers();
    private final int lockBuffer = glGenBuffers();
    /** The last is the one in the buffer. */
    private final List<LockSet> lockSets = new ArrayList<>();

    HairBuffers(HairRoots hairs, int morphTargets, GlStateGuard guard) {
        this.hairs = hairs;
        pivots = new Records(guard);
        Buffers.fill(pivots.buffer, hairs.pivots);
        guides = new PartBuffers(hairs.guides, morphTargets, guard);
        guard.bindArrayBuffer(lockBuffer);
        point(FIRST_LOCK_LOCATION, 4, Locks.FLOATS, 0);
        point(FIRST_LOCK_LOCATION + 1, 4, Locks.FLOATS, 4);

        guard.bindVertexArray(rootArray);
        guard.bindArrayBuffer(rootBuffer);
        glBufferData(GL_ARRAY_BUFFER, hairs.roots, GL_STATIC_DRAW);
        point(0, 4, HairRoots.FLOATS, 0);
        point(1, 2, HairRoots.FLOATS, 4);
    }

    /** As {@link Locks#of} takes them. It allocates only for a size that is new. */
    void setLockSize(double width, int stretch) {
        // Against the part's own size, so that its locks are the same in any unit.
        double size = Math.sqrt(hairs.area);
        long step = Math.round(STEPS_PER_DOUBLING * Math.log(width / size) / Math.log(2));
        int known = lockSets.size() - 1;
        while (known >= 0 && (lockSets.get(known).step != step || lockSets.get(known).stretch != stretch)) {
            known--;
        }
        if (known < 0 || known < lockSets.size() - 1) {
            LockSet set = known >= 0
                    ? lockSets.remove(known)
                    : new LockSet(
                            step,
                            stretch,
                            Locks.of(hairs, size * Math.pow(2, (double) step / STEPS_PER_DOUBLING), stretch));
            if (lockSets.size() == MOST_LOCK_SETS) {
                lockSets.remove(0);
            }
            lockSets.add(set);
            Buffers.fill(lockBuffer, set.locks);
        }
    }

    /** Each of the first so many roots, once for each point along its ribbon. */
    void drawRoots(int count, int segments) {
        glBindVertexArray(rootArray);
        glDrawArraysInstanced(GL_POINTS, 0, count, segments + 1);
    }

    void delete() {
        guides.delete();
        pivots.delete();
        glDeleteVertexArrays(rootArray);
        glDeleteBuffers(new int[] {rootBuffer, lockBuffer});
    }

    private static void point(int location, int width, int stride, int first) {
        glVertexAttribPointer(location, width, GL_FLOAT, false, Float.BYTES * stride, (long) Float.BYTES * first);
        glEnableVertexAttribArray(location);
    }
}
