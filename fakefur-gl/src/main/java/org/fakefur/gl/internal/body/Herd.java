package org.fakefur.gl.internal.body;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.Shells;
import org.fakefur.gl.internal.material.CoatRenderer;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.paint.MapBudget;
import org.jspecify.annotations.Nullable;

/** Draws one material on any number of bodies. It culls them, shares out the hair, and draws those that need only their skin as instances. It allocates only to grow. */
public final class Herd {
    /** All but those that are left to the host. */
    public static final int ALL_PARTS = -1;

    private final SharedResources resources;
    private final BodyCall call;
    private final List<Sighting> spare = new ArrayList<>();
    private final List<Sighting> seen = new ArrayList<>();

    /** Nearest first. */
    private final List<Sighting> singles = new ArrayList<>();

    private final List<Sighting> instances = new ArrayList<>();
    private final List<Sighting> batch = new ArrayList<>();

    /** Of the last draw: how many bodies were in view, and the most shells on any. */
    public int bodiesDrawn;

    public float mostShells;

    Herd(SharedResources resources) {
        this.resources = resources;
        call = new BodyCall(resources);
    }

    /** They are of one scene. A null pass is every skin and then every coat, or one's skin would cover another's fringe. */
    public void draw(
            CoatRenderer renderer, MaterialState material, List<BodyState> bodies, @Nullable Pass pass, int part) {
        SceneState scene = bodies.get(0).scene;
        call.begin(renderer, material, scene, pass);
        try {
            sort(material, bodies, scene, pass);
            renderer.state.beginOwnGeometry();
            try {
                drawPass(pass == null ? Pass.SKIN : pass, part);
                if (pass == null) {
                    drawPass(Pass.SHELLS, part);
                }
            } finally {
                renderer.units.returnBorrowed();
                renderer.state.endOwnGeometry();
            }
        } finally {
            // An engine's bodies must be free to be collected.
            for (int i = seen.size() - 1; i >= 0; i--) {
                spare.add(seen.remove(i).clear());
            }
            singles.clear();
            instances.clear();
            batch.clear();
        }
    }

    /** Makes now all that drawing it could need in the scene's present light. */
    public void prepare(CoatRenderer renderer, MaterialState material, BodyState body) {
        call.prepare(renderer, material, body);
    }

    private void sort(MaterialState material, List<BodyState> bodies, SceneState scene, @Nullable Pass pass) {
        for (int i = 0; i < bodies.size(); i++) {
            seen.add(spare.isEmpty() ? new Sighting() : spare.remove(spare.size() - 1));
            if (!call.measure(bodies.get(i), seen.get(seen.size() - 1))) {
                spare.add(seen.remove(seen.size() - 1).clear());
            }
        }
        HairBudget.share(
                seen, scene.hairBudget * Math.min(material.maxShells(), Shells.DEFAULT_CAP) / Shells.DEFAULT_CAP);
        bodiesDrawn = seen.size();
        mostShells = 0;
        for (int i = 0; i < seen.size(); i++) {
            Sighting one = seen.get(i);
            boolean hasCoat = one.shells > 0 || one.hasHairs();
            if (one.paint != null && pass != Pass.SHADOW) {
                one.paint.see(Math.max(one.pixelsAcross, hasCoat ? MapBudget.LEAST_PIXELS : 0));
            }
            // One body gains nothing by being an instance, for which it gives up its map and its eyes' glints.
            boolean suitsInstance = bodies.size() > 1
                    && !hasCoat
                    && (one.pixelsAcross < MapBudget.LEAST_PIXELS || (!one.hasMap() && call.suitsVertexLight(one)));
            if (suitsInstance || (one.soil > 0 && !one.hasMap())) {
                instances.add(one);
            } else {
                mostShells = Math.max(mostShells, one.shells);
                int at = singles.size();
                while (at > 0 && singles.get(at - 1).middlePixel > one.middlePixel) {
                    at--;
                }
                singles.add(at, one);
            }
        }
    }

    private void drawPass(Pass pass, int part) {
        for (int i = 0; i < singles.size(); i++) {
            // What is blended goes from far to near.
            call.drawSingle(singles.get(pass == Pass.SHELLS ? singles.size() - 1 - i : i), pass, part);
        }
        while (pass != Pass.SHELLS && !instances.isEmpty()) {
            takeBatch();
            call.drawInstances(batch, pass, part);
        }
    }

    /** Moves the first instance, and all that can be drawn with it, to the batch. */
    private void takeBatch() {
        Sighting first = instances.get(0);
        int most = resources.instances.most(first.body());
        int kept = 0;
        batch.clear();
        for (int i = 0; i < instances.size(); i++) {
            if (batch.size() < most && first.isLike(instances.get(i))) {
                batch.add(instances.get(i));
            } else {
                instances.set(kept++, instances.get(i));
            }
        }
        while (instances.size() > kept) {
            instances.remove(instances.size() - 1);
        }
    }
}
