package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.g3d.Attribute;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.Pelt;

/** Marks a material as one part of a dressed instance. {@link FurShaderProvider#dress} adds it. */
public final class CoatAttribute extends Attribute {
    /** The attribute's type, named as the engine names its own. */
    public static final long Type = register("fakefurCoat");

    final Pelt pelt;
    final int patch;

    private final WornFur fur;

    CoatAttribute(WornFur fur, int patch) {
        super(Type);
        this.fur = fur;
        pelt = Opener.open(fur);
        this.patch = patch;
    }

    /** The fur of the whole instance. */
    public WornFur fur() {
        return fur;
    }

    /** The copy shows the same fur, with the same paint. */
    @Override
    public Attribute copy() {
        return new CoatAttribute(fur, patch);
    }

    @Override
    public int compareTo(Attribute other) {
        if (!(other instanceof CoatAttribute coat)) {
            return Long.compare(type, other.type);
        }
        return pelt.equals(coat.pelt)
                ? Integer.compare(patch, coat.patch)
                : Integer.compare(pelt.hashCode(), coat.pelt.hashCode());
    }
}
