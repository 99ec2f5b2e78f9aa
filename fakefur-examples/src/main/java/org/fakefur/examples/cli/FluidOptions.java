package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurBody;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that put fluids and hands on a subject. They act in the order of these fields. */
final class FluidOptions {
    private static final Pattern SPLASH = Pattern.compile("([^@]*)@([^,]*),([^,]*),([^,]*)(?:,([^,]*))?");

    /** Chosen: a splash is thrown from the camera, a little across the picture and downwards, at this many metres a second. */
    private static final float THROW = 3.5f;

    /** Chosen: half a minute of snowfall covers a back. */
    private static final float SNOWFALL = 0.1f;

    @Option(names = "--load", paramLabel = "FILE", description = "Starts from saved fluids.")
    @Nullable
    Path load;

    @Option(names = "--by-bone-name", description = "Lets --load take a save of another mesh, roughly.")
    boolean byBoneName;

    @Option(
            names = "--wade",
            paramLabel = "FLUID@H",
            description = "Stands it in a fluid, up to a share H of its height.")
    @Nullable
    String wade;

    @Option(names = "--rain", paramLabel = "S", description = "Seconds of steady rain.")
    float rain;

    @Option(names = "--snow", paramLabel = "S", description = "Seconds of snowfall.")
    float snow;

    @Option(
            names = "--splash",
            paramLabel = "FLUID[:RRGGBB]@X,Y,R[,ML]",
            description =
                    "Water, mud, honey, milk, blood, slime, paint or snow, in another colour if you like, aimed at X,Y in 0..1 from the picture's top left, with a radius R as a share of the longest side. With ML, that many millilitres spatter, and run during --elapse. It repeats.")
    List<String> splashes = new ArrayList<>();

    @Option(
            names = "--press",
            paramLabel = "X,Y,R",
            description = "A hand, aimed like a splash and lifted before --elapse. It repeats.")
    List<String> presses = new ArrayList<>();

    @Option(names = "--elapse", paramLabel = "S", description = "Lets it run, melt, dry and spring back for that long.")
    float elapse;

    @Option(names = "--save", paramLabel = "FILE", description = "Saves the fluids.")
    @Nullable
    Path save;

    @Option(names = "--drying-time", paramLabel = "S", description = "From soaked to dry. Default: 120.")
    float dryingTime = 120;

    @Option(names = "--melting-time", paramLabel = "S", description = "From the deepest snow to none. Default: 1200.")
    float meltingTime = 1200;

    @Option(
            names = "--map-size",
            paramLabel = "N",
            description = "The fluid map's side: a power of two from 128 to 4096. Default: 1024.")
    int mapSize = 1024;

    private @Nullable SavedFluids loaded;

    boolean any() {
        return load != null
                || wade != null
                || rain != 0
                || snow != 0
                || !splashes.isEmpty()
                || !presses.isEmpty()
                || elapse != 0
                || save != null;
    }

    /** Refuses what is wrong before any long work. */
    void check() {
        require(rain >= 0, "--rain", "0 or more seconds", rain);
        require(snow >= 0 && Float.isFinite(snow), "--snow", "0 or more seconds", snow);
        require(meltingTime >= 1, "--melting-time", "1 or more seconds", meltingTime);
        require(elapse >= 0, "--elapse", "0 or more seconds", elapse);
        require(dryingTime > 0, "--drying-time", "above 0", dryingTime);
        require(
                mapSize >= 128 && mapSize <= 4096 && Integer.bitCount(mapSize) == 1,
                "--map-size",
                "a power of two from 128 to 4096",
                mapSize);
        splashes.forEach(FluidOptions::parse);
        presses.forEach(FluidOptions::parsePress);
    }

    /** Builds the model's mesh, to suit the save to start from if there is one. */
    SavedFluids.Prepared prepare(Model model) {
        loaded = load == null ? null : new SavedFluids(load);
        return loaded == null ? new SavedFluids.Prepared(model, FurMeshes.of(model, any())) : loaded.fit(model);
    }

    /** Needs a current context. The body is one of what {@link #prepare} gave. */
    void apply(Model model, FurBody body, Shot shot, PrintWriter notes) {
        FurCharacter character = FurMeshes.pose(body, shot.place(), shot.bones(), shot.morphWeights())
                .character()
                .setDryingTime(dryingTime)
                .setMeltingTime(meltingTime);
        FluidPainter painter = body.scene().painter();
        if (loaded != null) {
            loaded.restore(model, character, byBoneName, notes);
        }
        Bounds bounds = Bounds.of(model.posedPositions(shot.bones(), shot.morphWeights()));
        if (wade != null) {
            float height = number("--wade", wade.replaceFirst("^[^@]*@?", ""));
            character.immerse(
                    fluid("--wade", wade.replaceFirst("@.*", "")),
                    new Vector3f(0, bounds.min().y() + Math.max(-1, Math.min(2, height)) * bounds.size().y, 0),
                    new Vector3f(0, 1, 0),
                    0.3);
        }
        character.rain(Fluids.WATER, new Vector3f(0, -1, 0), 0.3f, 0, rain);
        character.rain(Fluids.SNOW, new Vector3f(0, -1, 0), SNOWFALL, 0, snow);
        for (String text : splashes) {
            Splashed splash = parse(text);
            Spot spot = FurMeshes.aim(
                    model,
                    body,
                    shot.bones(),
                    shot.morphWeights(),
                    shot.camera().eye(),
                    shot.camera().through(splash.x(), splash.y()));
            float radius = splash.radius() * model.bounds().longestSide();
            if (spot == null) {
                notes.println("fakefur: warning: --splash " + text + " misses the subject");
            } else if (splash.milliliters() == null) {
                character.paint(Hit.sphere(spot, splash.fluid(), radius));
            } else {
                Vector3f velocity = shot.camera()
                        .through(splash.x(), splash.y())
                        .normalize(new Vector3f())
                        .add(shot.camera().view().positiveX(new Vector3f()).mul(0.7f))
                        .sub(0, 0.35f, 0)
                        .normalize(THROW);
                character.splash(spot, splash.fluid(), splash.milliliters(), velocity, radius);
            }
            painter.paint();
        }
        painter.paint(Integer.MAX_VALUE);
        for (String text : presses) {
            Vector3f press = parsePress(text);
            if (!FurMeshes.press(
                    model,
                    body,
                    shot.bones(),
                    shot.morphWeights(),
                    shot.camera().eye(),
                    shot.camera().through(press.x, press.y),
                    press.z * model.bounds().longestSide())) {
                notes.println("fakefur: warning: --press " + text + " misses the subject");
            }
        }
        // A frame with no touch lifts the hands.
        body.scene().advance(0);
        // In parts, so that a slow rivulet's marks never fill the queue.
        double left = elapse;
        for (; left > 1 && character.runningVolume() > 0; left--) {
            body.scene().advance(1);
            painter.paint(Integer.MAX_VALUE);
        }
        body.scene().advance(left);
        painter.paint(Integer.MAX_VALUE);
        if (save != null) {
            OutputFiles.replace(save, body.fluidMap().capture().toBytes());
        }
    }

    private record Splashed(
            Fluid fluid,
            float x,
            float y,
            float radius,
            @Nullable Float milliliters) {}

    private static Splashed parse(String text) {
        Matcher parts = SPLASH.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(
                    "--splash", "write it like mud@0.5,0.5,0.1 or paint:ff8000@0.5,0.5,0.1,150, but it was " + text);
        }
        Splashed splash = new Splashed(
                fluid("--splash", parts.group(1)),
                number("--splash", parts.group(2)),
                number("--splash", parts.group(3)),
                number("--splash", parts.group(4)),
                parts.group(5) == null ? null : number("--splash", parts.group(5)));
        require(
                splash.milliliters() == null || splash.milliliters() >= 0,
                "--splash",
                "of 0 or more millilitres",
                text);
        checkAim("--splash", splash.x(), splash.y(), splash.radius(), text);
        return splash;
    }

    private static Vector3f parsePress(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new BadInputException("--press", "write it like 0.5,0.4,0.06, but it was " + text);
        }
        Vector3f press =
                new Vector3f(number("--press", parts[0]), number("--press", parts[1]), number("--press", parts[2]));
        checkAim("--press", press.x, press.y, press.z, text);
        return press;
    }

    private static void checkAim(String option, float x, float y, float radius, String text) {
        require(
                Math.abs(x - 0.5) <= 0.5 && Math.abs(y - 0.5) <= 0.5 && radius > 0 && radius <= 100,
                option,
                "at X and Y from 0 to 1, with R above 0 and at most 100",
                text);
    }

    private static Fluid fluid(String option, String text) {
        String name = text.replaceFirst(":.*", "");
        Fluid fluid = Fluids.all().stream()
                .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        option,
                        "no fluid \"" + name + "\"; choose from "
                                + Fluids.all().stream().map(Fluid::name).collect(Collectors.joining(", "))));
        if (name.equals(text)) {
            return fluid;
        }
        if (fluid.snow() > 0) {
            throw new BadInputException(option, "snow is always white; leave the colour out of " + text);
        }
        try {
            Vector3f color = new Converters.Color().convert(text.substring(name.length() + 1));
            return fluid.withColor(color.x, color.y, color.z);
        } catch (CommandLine.TypeConversionException e) {
            throw new BadInputException(option, String.valueOf(e.getMessage()));
        }
    }

    private static float number(String option, String text) {
        if (!text.matches("\\s*[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)([eE]-\\d+)?\\s*")) {
            throw new BadInputException(option, "\"" + text + "\" is not a number");
        }
        return Float.parseFloat(text);
    }

    private static void require(boolean holds, String option, String rule, Object value) {
        if (!holds) {
            throw new BadInputException(option, "must be " + rule + ", was " + value);
        }
    }
}
