package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.Cli;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.subject.Subject;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class GroomOptionTest {
    @TempDir
    Path folder;

    private Path groom;

    @BeforeEach
    void bareASideOfTheSphere() throws IOException {
        Subject sphere = Subject.open("sphere", Placement.GUESS, note -> {});
        float radius = sphere.model().bounds().longestSide() / 2;
        float[] side = {radius, sphere.model().bounds().center().y(), 0};
        FurGroom bared = FurMeshes.of(sphere.model(), false)
                .brushed(List.of(FurStroke.bare(side, radius / 2, 1, 0).withMirror(true)))
                .groom();
        groom = Files.writeString(
                folder.resolve("a.groom"), bared.withCoat(FurPresets.HUSKY).toJson());
    }

    private Cli render(Object... arguments) {
        return Cli.run(Stream.concat(
                        Stream.of("render", "--size", "64x64", "--plain", "--out", folder.resolve("a.png")),
                        Stream.of(arguments))
                .toArray());
    }

    private int[] picture(Object... arguments) {
        render(arguments).succeeds();
        return ImageFiles.read(folder.resolve("a.png")).pixels();
    }

    @Test
    void itGivesTheStrokesAndTheCoatUnlessAPresetIsNamed() {
        Requirements.gl();
        assertThat(picture("sphere", "--groom", groom))
                .isEqualTo(picture("sphere", "--groom", groom, "--preset", "husky"))
                .isNotEqualTo(picture("sphere", "--groom", groom, "--preset", "dog"))
                .isNotEqualTo(picture("sphere", "--preset", "husky"));
    }

    @Test
    void fluidsThatWereSavedWithoutItLoadWithIt() {
        Requirements.gl();
        Path save = folder.resolve("a.fur");
        render("sphere", "--splash", "mud@0.5,0.5,0.3", "--save", save).succeeds();

        assertThat(render("sphere", "--groom", groom, "--load", save).succeeds().err())
                .isEmpty();
        assertThat(picture("sphere", "--groom", groom, "--load", save))
                .isNotEqualTo(picture("sphere", "--groom", groom));
    }

    @Test
    void aWrongOneIsRefusedWithItsCause() throws IOException {
        String text = Files.readString(groom);
        render("dachshund", "--groom", groom).isRefusedWith("a.groom", "another shape");
        Cli.run("view", "dachshund", "--groom", groom).isRefusedWith("a.groom", "another shape");
        render("sphere", "--groom", groom, "--forward", "x").isRefusedWith("--groom", "--forward +z");
        render("sphere", "--groom", folder.resolve("gone.groom")).isRefusedWith("gone.groom", "no such file");
        render("sphere", "--groom", Files.writeString(groom, text.substring(0, 900)))
                .isRefusedWith("a.groom", "cut short");
        render("sphere", "--groom", Files.writeString(groom, text.replace("\"groom\": 1", "\"groom\": 2")))
                .isRefusedWith("a.groom", "newer");
    }
}
