package org.fakefur.examples.playground;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What the script or the user asks of the yard. */
public final class Controls {
    /** 1 to walk right, -1 to walk left, or 0. */
    public int walk;

    public boolean rain;
    public boolean honey;
    public boolean hose;
    public boolean shake;
    public boolean sun;
    public boolean snow;

    /** Throws the next of blood, paint and slime at the dog, and is then cleared. */
    public boolean balloon;
    /** Whether the wind blows to the right, where the second animal waits. */
    public boolean windToRight;
    /** A point of the dog's middle plane to aim the hose and the jar at, or null to sweep them over it. */
    public @Nullable Vector3fc aim;
}
