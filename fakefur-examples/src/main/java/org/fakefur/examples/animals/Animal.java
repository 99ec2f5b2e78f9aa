package org.fakefur.examples.animals;

import java.util.List;
import java.util.Locale;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.joml.Matrix4f;

/** The bundled animals. Each is generated on demand, always the same. */
public enum Animal {
    DACHSHUND,
    BLACK_DACHSHUND,
    DALMATIAN,
    DOG,
    TIGER;

    private static final float METRES_PER_CENTIMETRE = 0.01f;

    /** The name on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public FurParameters coat() {
        return breed().coat();
    }

    /** One skinned part with six maps, and the clips idle, walk and shake. */
    public Model generate() {
        Breed breed = breed();
        Rig rig = new Rig(breed.build(), breed.head());
        AnimalMesh mesh = AnimalMesh.generate(breed, rig);
        Part part = new Part(mesh.mesh(), MapBaker.bake(mesh, breed));
        List<Clip> clips = Motions.of(rig);
        return new Model(label(), List.of(part), rig.skeleton(clips.get(0)), clips)
                .transformed(new Matrix4f().scale(METRES_PER_CENTIMETRE));
    }

    private Breed breed() {
        return switch (this) {
            case DACHSHUND -> Dachshund.red();
            case BLACK_DACHSHUND -> Dachshund.blackAndTan();
            case DALMATIAN -> Dalmatian.breed();
            case DOG -> Retriever.breed();
            case TIGER -> Tiger.breed();
        };
    }
}
