package org.fakefur.core.paint;

import org.fakefur.core.paint.internal.Contact;
import org.joml.Vector3fc;

/**
 * A place on a character's skin. It is held relative to the bones, so it stays right however they move afterwards, and on any
 * character with the same mesh. Immutable.
 */
public final class Spot {
    final Contact contact;

    Spot(Contact contact) {
        this.contact = contact;
    }

    /** The bone that dominates the skin there. */
    public int bone() {
        return contact.bone();
    }

    /** Where it is on the mesh at rest. */
    public Vector3fc restPosition() {
        return contact.position();
    }

    /** Where it was in the world when it was found. */
    public Vector3fc worldPosition() {
        return contact.worldPosition();
    }

    @Override
    public String toString() {
        return "Spot[bone " + bone() + ", at " + worldPosition() + "]";
    }
}
