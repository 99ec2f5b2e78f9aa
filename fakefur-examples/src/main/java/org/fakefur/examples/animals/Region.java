package org.fakefur.examples.animals;

/** The parts of a body, as coat patterns tell them apart. */
enum Region {
    TORSO,
    NECK,
    HEAD,
    FRONT_LEG,
    HIND_LEG,
    TAIL,
    EAR,
    EYE;

    /** The place of this region's share among those of a vertex. */
    @SuppressWarnings("EnumOrdinal") // Never stored.
    int slot() {
        return ordinal();
    }
}
