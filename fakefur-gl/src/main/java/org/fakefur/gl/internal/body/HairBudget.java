package org.fakefur.gl.internal.body;

import java.util.List;

/**
 * Shares one budget of ribbons between the bodies of a draw. The nearer a body, the more it gets of what it wants, and one that is left with too few
 * fades to strands. All of it is continuous, so nothing pops when two bodies pass each other.
 */
final class HairBudget {
    /** Chosen: a body that gets neither this share of the budget nor this share of what it wants starts to fade. */
    private static final double ENOUGH_OF_BUDGET = 1 / 5.0;

    private static final double ENOUGH_OF_WANTED = 0.9;

    private HairBudget() {}

    /** Sets the {@code hairShare} and {@code hairPresence} of each. */
    static void share(List<Sighting> seen, int budget) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < seen.size(); i++) {
            nearest = seen.get(i).wantedRibbons > 0 ? Math.min(nearest, seen.get(i).middlePixel) : nearest;
        }
        if (grant(seen, budget, nearest, Double.MAX_VALUE) <= budget) {
            return;
        }
        // The logarithm of the nearest body's share, were that not capped at 1.
        double low = -30;
        double high = 30;
        for (int round = 0; round < 30; round++) {
            double middle = (low + high) / 2;
            if (grant(seen, budget, nearest, Math.exp(middle)) > budget) {
                high = middle;
            } else {
                low = middle;
            }
        }
        grant(seen, budget, nearest, Math.exp(low));
    }

    /** Returns the ribbons of all. */
    private static double grant(List<Sighting> seen, int budget, double nearest, double generosity) {
        double total = 0;
        for (int i = 0; i < seen.size(); i++) {
            Sighting one = seen.get(i);
            double nearness = nearest / one.middlePixel;
            double share = one.wantedRibbons > 0 ? Math.min(generosity * nearness * nearness * nearness, 1) : 0;
            double plenty = Math.max(
                    share / ENOUGH_OF_WANTED, share * one.wantedRibbons / (ENOUGH_OF_BUDGET * Math.max(budget, 1)));
            one.hairPresence = (float) Math.max(0, Math.min(1, 2 * plenty - 1));
            one.hairShare = share * Math.sqrt(one.hairPresence);
            total += one.hairShare * one.wantedRibbons;
        }
        return total;
    }
}
