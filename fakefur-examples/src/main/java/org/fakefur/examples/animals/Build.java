package org.fakefur.examples.animals;

import org.joml.Vector3f;

/**
 * A body's measurements.
 *
 * @param torso rows of z, top, bottom, centre and half-width, from rump to chest
 * @param neck rows of z, y, radius and half-width, from the shoulders to the skull
 * @param tail the same, from root to tip
 * @param unit the size of details such as fillets, where a 58 cm dog is 1
 */
record Build(double[][] torso, double[][] neck, double[][] tail, Leg front, Leg hind, double unit) {
    /**
     * The left one of a pair of legs.
     *
     * @param outline rows of y, front, back, centre in x and half-width, from the top
     * @param joints z and y of the hip or shoulder, the knee or elbow, and the hock or wrist
     * @param paw the paw's half-width
     */
    record Leg(double[][] outline, double[][] joints, double paw) {
        /** Where the leg meets its paw. */
        Vector3f foot() {
            double[] last = outline[outline.length - 1];
            return new Vector3f().set(last[3], last[0], (last[1] + last[2]) / 2);
        }

        /** Joints 0 to 2, or 3 for the foot. */
        Vector3f joint(int index) {
            return index == joints.length ? foot() : new Vector3f().set(foot().x, joints[index][1], joints[index][0]);
        }
    }

    double rump() {
        return torso[0][0];
    }

    double chest() {
        return torso[torso.length - 1][0];
    }

    /** The height of the top of the back. */
    double withers() {
        double highest = 0;
        for (double[] row : torso) {
            highest = Math.max(highest, row[1]);
        }
        return highest;
    }

    /** A row of the neck or the tail as a point. */
    static Vector3f point(double[] row) {
        return new Vector3f().set(0, row[1], row[0]);
    }
}
