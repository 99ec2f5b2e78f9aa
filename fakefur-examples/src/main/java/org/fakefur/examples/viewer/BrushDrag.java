package org.fakefur.examples.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.model.PosedSkin;
import org.fakefur.examples.model.Vectors;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector3fc;

/** Follows the pointer over the skin while a grooming brush is down. */
final class BrushDrag {
    // In radii: how far apart the points are, and the gap that shows a jump, as from one leg to another.
    private static final float SPACING = 0.25f;
    private static final float JUMP = 2;

    private static final int MOST_STEPS = 400;

    private final ViewSettings settings;
    private final SceneView scene;
    private final float radius;
    private final Vector2f pointer;

    /** Points on the mesh at rest. */
    private final List<List<Vector3fc>> runs = new ArrayList<>();

    private boolean hasGrown;

    BrushDrag(ViewSettings settings, SceneView scene) {
        this.settings = settings;
        this.scene = scene;
        radius = scene.brushRadius(settings);
        pointer = new Vector2f(settings.pointer);
        dab(pointer);
    }

    boolean isOnSkin() {
        return !runs.isEmpty();
    }

    /** To where the pointer is now. A quick hand moves many radii between two events. */
    void follow() {
        Vector2i size = settings.sceneSize;
        float pixels = settings.pointer
                .sub(pointer, new Vector2f())
                .mul((float) size.x(), (float) size.y())
                .length();
        int steps = (int) Math.min(Math.ceil(pixels / (SPACING * scene.cursorRadius(settings) * size.y())), MOST_STEPS);
        for (int step = 1; step <= steps; step++) {
            dab(pointer.lerp(settings.pointer, (float) step / steps, new Vector2f()));
        }
        pointer.set(settings.pointer);
    }

    /** Whether it has gained a point since this was last asked. */
    boolean takeGrowth() {
        boolean grown = hasGrown;
        hasGrown = false;
        return grown;
    }

    /** One point gives a comb no direction. */
    List<FurStroke> strokes() {
        return runs.stream()
                .filter(run -> settings.tool != Tool.COMB || run.size() > 1)
                .map(run -> {
                    float[] points = new float[3 * run.size()];
                    IntStream.range(0, run.size()).forEach(i -> Vectors.put(run.get(i), points, i));
                    return settings.stroke(points, radius);
                })
                .toList();
    }

    private void dab(Vector2fc at) {
        PosedSkin.Point point = scene.skinUnder(settings, at);
        if (point == null) {
            return;
        }
        List<Vector3fc> run = runs.isEmpty() ? List.of() : runs.get(runs.size() - 1);
        float gap = run.isEmpty()
                ? Float.POSITIVE_INFINITY
                : run.get(run.size() - 1).distance(point.atRest());
        if (gap > JUMP * radius) {
            runs.add(new ArrayList<>());
        }
        if (gap >= SPACING * radius) {
            runs.get(runs.size() - 1).add(point.atRest());
            hasGrown = true;
        }
    }
}
