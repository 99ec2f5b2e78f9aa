package org.fakefur.examples.viewer;

/** What a drag that starts on the subject does. */
enum Tool {
    ORBIT,
    COMB,
    LENGTH,
    BARE,
    REGION,
    PAINT,
    PET;

    boolean grooms() {
        return this == COMB || this == LENGTH || this == BARE || this == REGION;
    }
}
