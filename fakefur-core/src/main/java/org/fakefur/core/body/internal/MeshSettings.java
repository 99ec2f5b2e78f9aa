package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fakefur.core.mesh.Groom;
import org.fakefur.core.mesh.Trim;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a {@code FurMeshBuilder} has been told. That documents each. */
public final class MeshSettings {
    public final String name;
    public final List<PartData> parts = new ArrayList<>();
    public final List<String> morphNames = new ArrayList<>();
    public final List<String> regionNames = new ArrayList<>();
    public final List<Consumer<Groom>> groomChanges = new ArrayList<>();
    public final List<Consumer<Trim>> trimChanges = new ArrayList<>();
    public final List<Predicate<String>> bareNames = new ArrayList<>();
    public final Vector3f forward = new Vector3f(0, 0, 1);
    public final Vector3f up = new Vector3f(0, 1, 0);
    public List<String> boneNames = List.of();
    public List<Matrix4fc> standingBones = List.of();
    public float[] jointPositions = {};
    public int[] jointParents = {};
    public @Nullable GroomData groom;
    public boolean grooms = true;
    public boolean trims = true;
    public boolean bakesSky = true;
    public boolean paintable = true;

    public MeshSettings(String name) {
        this.name = name;
    }

    /** For messages. */
    public String describe(int part) {
        String own = parts.get(part).name;
        return name + ", part " + part + (own.isEmpty() ? "" : " (" + own + ")");
    }
}
