package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.g3d.Attribute;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.DressedBody;

/** Marks a material as one part of a dressed instance. {@link FurShaderProvider#dress} adds it. */
public final class CoatAttribute extends Attribute {
    /** The attribute's type, named as the engine names its own. */
    public static final long Type = register("fakefurCoat");

    final DressedBody dressed;
    final int part;

    private final WornFur fur;

    CoatAttribute(WornFur fur, int part) {
        super(Type);
        this.fur = fur;
        dressed = Opener.open(fur);
        this.part = part;
    }

    /** The fur of the whole instance. */
    public WornFur fur() {
        return fur;
    }

    /** The copy shows the same fur, with the same paint. */
    @Override
    public Attribute copy() {
        return new CoatAttribute(fur, part);
    }

    @Override
    public int compareTo(Attribute other) {
        if (!(other instanceof CoatAttribute coat)) {
            return Long.compare(type, other.type);
        }
        return dressed.equals(coat.dressed)
                ? Integer.compare(part, coat.part)
                : Integer.compare(dressed.hashCode(), coat.dressed.hashCode());
    }
}
