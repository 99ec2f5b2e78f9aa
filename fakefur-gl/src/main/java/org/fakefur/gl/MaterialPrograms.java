package org.fakefur.gl;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programs of one material. Without shells, the last three are null. */
record MaterialPrograms(
        ShaderProgram skin,
        ShaderProgram skinDepth,
        @Nullable ShaderProgram skinUnderShells,
        @Nullable ShaderProgram shells,
        @Nullable ShaderProgram shellsDepth) {
    /** Compiles all of them or, if one fails, leaves none behind. */
    static MaterialPrograms compile(MaterialSettings settings, Set<FurMap> toDecode) {
        MaterialSources sources = new MaterialSources(settings, toDecode);
        List<MaterialSources.Stages> wanted = new ArrayList<>(List.of(sources.skin(false), sources.skinDepth()));
        if (settings.hasShells()) {
            wanted.addAll(List.of(sources.skin(true), sources.shells(), sources.shellsDepth()));
        }
        List<ShaderProgram> made = new ArrayList<>();
        try {
            for (MaterialSources.Stages stages : wanted) {
                made.add(
                        settings.programs == null
                                ? new ShaderProgram(stages.vertex(), stages.fragment())
                                : settings.programs.acquire(stages.vertex(), stages.fragment()));
            }
        } catch (RuntimeException e) {
            made.forEach(ShaderProgram::release);
            throw e;
        }
        return settings.hasShells()
                ? new MaterialPrograms(made.get(0), made.get(1), made.get(2), made.get(3), made.get(4))
                : new MaterialPrograms(made.get(0), made.get(1), null, null, null);
    }

    boolean isForShells(ShaderProgram program) {
        return program.equals(shells) || program.equals(shellsDepth);
    }

    void release() {
        Stream.of(skin, skinDepth, skinUnderShells, shells, shellsDepth)
                .filter(Objects::nonNull)
                .forEach(ShaderProgram::release);
    }
}
