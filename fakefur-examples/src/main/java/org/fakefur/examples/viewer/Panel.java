package org.fakefur.examples.viewer;

import static org.lwjgl.nuklear.Nuklear.*;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.subject.Coats;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurScene;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;

/** Lays out the controls at the window's left, and applies them. */
final class Panel {
    static final float WIDTH = 340;

    private static final int MOST_BARS = 16;

    private final NkContext ui;
    private final Widgets widgets;
    private final ViewSettings settings;
    private final ViewActions actions;

    Panel(NkContext ui, ViewSettings settings, ViewActions actions) {
        this.ui = ui;
        this.settings = settings;
        this.actions = actions;
        widgets = new Widgets(ui);
    }

    void layOut(float height) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect bounds = NkRect.malloc(stack).set(0, 0, WIDTH, height);
            nk_window_set_bounds(ui, "panel", bounds);
            if (nk_begin(ui, "panel", bounds, 0)) {
                Overlay.draw(ui, settings, actions.scene(), height);
                widgets.beginFrame();
                ViewSettings.Side side = settings.edited();
                side.wetness.update(widgets.slider("wetness", side.wetness.wetness(), 0, 1));
                subject();
                coat(side);
                switches();
                widgets.text(
                        actions.scene().panes.pace.describe() + ", "
                                + actions.scene().model().triangleCount() + " triangles",
                        1);
                widgets.text(actions.status(), 4);
                settings.brushRadius = widgets.slider(
                        "brush radius", settings.brushRadius, ViewSettings.SMALLEST_BRUSH, ViewSettings.LARGEST_BRUSH);
                widgets.section("Grooming", true, this::grooming);
                widgets.section("Fluids", true, this::fluids);
                widgets.section("Lights", false, this::lights);
                Arrays.stream(FurParameter.values())
                        .collect(Collectors.groupingBy(
                                parameter -> parameter.key().replaceFirst("\\..*", ""),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .forEach((group, parameters) -> widgets.section(
                                group.substring(0, 1).toUpperCase(Locale.ROOT) + group.substring(1),
                                true,
                                () -> parameters.forEach(each -> parameter(side, each))));
            }
            nk_end(ui);
        }
    }

    private void subject() {
        Model model = actions.scene().model();
        List<String> names = Subject.bundledNames();
        int current = names.indexOf(model.name());
        int chosen = widgets.choice("subject", names, current, model.name().replaceFirst(".*[/\\\\]", ""));

        List<String> clips = Stream.concat(
                        Stream.of("none"), model.clips().stream().map(Clip::name))
                .toList();
        int clip = widgets.choice(
                "clip", clips, settings.clip == null ? 0 : 1 + model.clips().indexOf(settings.clip), "");
        settings.clip = clip == 0 ? null : model.clips().get(clip - 1);
        if (chosen != current) {
            actions.open(names.get(chosen));
        }
    }

    private void coat(ViewSettings.Side side) {
        List<FurParameters> presets = List.copyOf(FurPresets.byName().values());
        int preset = widgets.choice(
                "preset", List.copyOf(FurPresets.byName().keySet()), presets.indexOf(side.coat), "(your own)");
        side.coat = preset < 0 ? side.coat : presets.get(preset);
        side.shading = widgets.choice("shading", side.shading);
        side.detail = widgets.choice("detail", side.detail);
        // A list, not a slider, since each look keeps its own materials.
        List<Integer> budgets = List.of(
                0,
                FurScene.DEFAULT_HAIR_BUDGET / 4,
                FurScene.DEFAULT_HAIR_BUDGET / 2,
                FurScene.DEFAULT_HAIR_BUDGET,
                FurScene.MAX_HAIR_BUDGET);
        side.hairBudget = budgets.get(widgets.choice(
                "hairs",
                budgets.stream()
                        .map(ribbons -> ribbons == 0 ? "none: shells" : ribbons + " ribbons")
                        .toList(),
                budgets.indexOf(side.hairBudget),
                ""));
    }

    private void switches() {
        widgets.columns(3);
        settings.playing = widgets.check("play", settings.playing);
        settings.split = widgets.check("split", settings.split);
        if (settings.split) {
            settings.editsRight = widgets.check("edit right", settings.editsRight);
        }
        widgets.columns(2);
        if (widgets.button("Screenshot")) {
            actions.screenshot();
        }
        if (widgets.button("Save preset")) {
            actions.savePreset();
        }
    }

    private void grooming() {
        widgets.columns(4);
        Arrays.stream(Tool.values())
                .filter(Tool::grooms)
                .forEach(tool -> tool(tool.name().toLowerCase(Locale.ROOT), tool));
        if (settings.tool == Tool.LENGTH) {
            settings.lengthShare = widgets.slider("share of length", settings.lengthShare, 0, 1);
        } else if (settings.tool == Tool.REGION) {
            List<String> names = List.copyOf(FurPresets.byName().keySet());
            int current = names.indexOf(settings.regionName);
            int chosen = widgets.choice("its coat", names, current, settings.regionName);
            if (chosen != current) {
                settings.regionName = names.get(chosen);
                settings.regionCoat = Coats.find(settings.regionName);
            }
        }
        settings.strength = widgets.slider("strength", settings.strength, 0, 1);
        widgets.columns(2);
        settings.mirrored = widgets.check("mirror", settings.mirrored);
        settings.erasing = widgets.check("erase", settings.erasing);
        widgets.columns(3);
        if (widgets.button("Undo")) {
            actions.undo();
        }
        if (widgets.button("Redo")) {
            actions.redo();
        }
        if (widgets.button(actions.isSaved() ? "Save groom" : "Save groom *")) {
            actions.saveGroom();
        }
    }

    private void tool(String label, Tool tool) {
        boolean held = settings.tool == tool;
        if (widgets.check(label, held) != held) {
            settings.toggle(tool);
        }
    }

    private void fluids() {
        widgets.columns(2);
        tool("paint", Tool.PAINT);
        tool("pet", Tool.PET);
        int current = Fluids.all().indexOf(settings.fluid);
        int chosen =
                widgets.choice("fluid", Fluids.all().stream().map(Fluid::name).toList(), current, "");
        if (chosen != current) {
            settings.fluid = Fluids.all().get(chosen);
            settings.tool = Tool.PAINT;
        }
        settings.splashVolume = widgets.slider("splash, ml", settings.splashVolume, 0, 250);
        settings.dryingTime = widgets.slider("drying time, s", settings.dryingTime, 5, 305);
        Easel easel = actions.scene().easel();
        if (easel != null) {
            widgets.columns(2);
            if (widgets.button("Clean")) {
                easel.clean();
            }
            if (widgets.button("Snowfall")) {
                easel.snow();
            }
            bars(easel.character());
        }
    }

    /** The body, and its most soiled bones. */
    private void bars(FurCharacter character) {
        Fluids.all().stream()
                .filter(fluid -> character.amount(fluid) > 0.001)
                .forEach(fluid -> widgets.bars(fluid.name(), character.amount(fluid)));
        widgets.text("wetness, stickiness and dirt", 1);
        widgets.bars("all", character.wetness(), character.stickiness(), character.dirt());
        ToDoubleFunction<Integer> soil =
                bone -> character.wetness(bone) + character.stickiness(bone) + character.dirt(bone);
        List<String> names = character.mesh().boneNames();
        IntStream.range(0, names.size())
                .boxed()
                .filter(bone -> soil.applyAsDouble(bone) > 0.005)
                .sorted(Comparator.comparingDouble(soil).reversed())
                .limit(MOST_BARS)
                .sorted()
                .forEach(bone -> widgets.bars(
                        names.get(bone), character.wetness(bone), character.stickiness(bone), character.dirt(bone)));
    }

    private void lights() {
        settings.keyYaw = widgets.slider("key direction", settings.keyYaw, -180, 180);
        settings.keyPitch = widgets.slider("key height", settings.keyPitch, 5, 89);
        settings.keyStrength = widgets.slider("key", settings.keyStrength, 0, 3);
        settings.fillStrength = widgets.slider("fill", settings.fillStrength, 0, 3);
        settings.ambientStrength = widgets.slider("sky", settings.ambientStrength, 0, 3);
    }

    private void parameter(ViewSettings.Side side, FurParameter parameter) {
        float value = (float) side.coat.get(parameter);
        String label = parameter.unit().isEmpty() ? parameter.label() : parameter.label() + ", " + parameter.unit();
        float moved = widgets.slider(label, value, (float) parameter.typicalMin(), (float) parameter.typicalMax());
        if (moved != value) {
            side.coat = side.coat.with(
                    parameter,
                    parameter.clamp(
                            BigDecimal.valueOf(moved).round(new MathContext(3)).doubleValue()));
        }
    }
}
