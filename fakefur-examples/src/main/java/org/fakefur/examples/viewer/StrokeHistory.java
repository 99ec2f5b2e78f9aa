package org.fakefur.examples.viewer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.files.BadInputException;

/** The drags of the brushes so far, each of one or more strokes, and the mesh that they give. */
final class StrokeHistory {
    /** A mesh takes megabytes, so going further back brushes the first one again. */
    private static final int KEPT_MESHES = 8;

    private final List<List<FurStroke>> done = new ArrayList<>();
    private final Deque<List<FurStroke>> undone = new ArrayDeque<>();

    /** By the number of drags in them. */
    private final NavigableMap<Integer, FurMesh> meshes = new TreeMap<>();

    private List<List<FurStroke>> saved = List.of();

    StrokeHistory(FurMesh first) {
        startFrom(first);
    }

    /** Keeps the drags, and lays them on another mesh of the same shape. */
    void startFrom(FurMesh first) {
        meshes.clear();
        meshes.put(0, first);
    }

    FurMesh mesh() {
        for (int count = meshes.lastKey(); count < done.size(); count++) {
            keep(count + 1, meshes.lastEntry().getValue().brushed(done.get(count)));
        }
        return meshes.lastEntry().getValue();
    }

    /** What a drag would give. */
    FurMesh preview(List<FurStroke> drag) {
        try {
            return mesh().brushed(drag);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    void add(List<FurStroke> drag) {
        keep(done.size() + 1, preview(drag));
        done.add(drag);
        undone.clear();
    }

    /** Returns whether there was anything to undo. */
    boolean undo() {
        if (done.isEmpty()) {
            return false;
        }
        meshes.remove(done.size());
        undone.push(done.remove(done.size() - 1));
        return true;
    }

    /** Likewise. */
    boolean redo() {
        return !undone.isEmpty() && done.add(undone.pop());
    }

    boolean isSaved() {
        return done.equals(saved);
    }

    void markSaved() {
        saved = List.copyOf(done);
    }

    private void keep(int count, FurMesh mesh) {
        meshes.put(count, mesh);
        meshes.keySet().removeIf(each -> each > 0 && each <= count - KEPT_MESHES);
    }
}
