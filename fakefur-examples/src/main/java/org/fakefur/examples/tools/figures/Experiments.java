package org.fakefur.examples.tools.figures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Texture;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FurMap;
import org.joml.Vector3f;

/** The sheets that repeat the experiments of Santiago and Walter. {@code width} is that of one large picture. */
final class Experiments {
    private static final int FRAMES = 6;
    private static final Look PHONG = Look.plain(Shading.PHONG, null);

    private Experiments() {}

    static Image comparison(List<Sitter> sitters, int width) {
        Sheet sheet = new Sheet("Untextured, Phong and fake fur");
        for (Sitter sitter : sitters) {
            sheet.row()
                    .add(
                            sitter.name + ", untextured",
                            sitter.repainted(
                                    surface -> surface.withColor(new Vector3f(0.55f)), PHONG, sitter.shot(), width))
                    .add("Phong", sitter.picture(PHONG, sitter.shot(), width))
                    .add("fake fur", sitter.picture(sitter.shot(), width));
        }
        return sheet.image();
    }

    static Image wetnessLevels(Sitter sitter, int width, float... levels) {
        Sheet sheet = new Sheet("Evenly wet: " + sitter.name).row();
        for (float level : levels) {
            sheet.add(
                    wetness(level),
                    sitter.repainted(
                            surface -> surface.withoutMap(FurMap.WETTING).withoutMap(FurMap.DRYING),
                            sitter.look,
                            sitter.shot().withWetness(level, 0),
                            width));
        }
        return sheet.image();
    }

    /** From dry to soaked through the wetting map, or back through the drying map, over what each step changed. */
    static Image sequence(Sitter sitter, boolean drying, int width) {
        Sheet sheet = new Sheet((drying ? "Drying" : "Wetting") + ": " + sitter.name
                        + ". Below, the change from the frame before; darker is larger")
                .row();
        Shot shot = sitter.shot();
        List<Image> frames = new ArrayList<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            float level = (float) (drying ? FRAMES - 1 - frame : frame) / (FRAMES - 1);
            frames.add(sitter.picture(shot.withWetness(level, drying ? 1 : 0), width * 2 / 3));
            sheet.add(wetness(level), frames.get(frame));
        }
        double[][] changes = IntStream.range(0, FRAMES)
                .mapToObj(frame -> change(frames.get(Math.max(frame - 1, 0)), frames.get(frame)))
                .toArray(double[][]::new);
        // One scale for all frames, which a few glints do not set.
        double[] sorted = Arrays.stream(changes)
                .flatMapToDouble(Arrays::stream)
                .filter(change -> change > 0)
                .sorted()
                .toArray();
        double black = sorted.length == 0 ? 1 : sorted[sorted.length * 99 / 100];
        sheet.row();
        for (int frame = 0; frame < FRAMES; frame++) {
            int[] greys = Arrays.stream(changes[frame])
                    .mapToInt(change -> grey((float) (1 - change / black)))
                    .toArray();
            sheet.add(
                    frame == 0 ? "" : "frame " + (frame + 1) + " minus frame " + frame,
                    new Image(frames.get(0).width(), frames.get(0).height(), greys));
        }
        return sheet.image();
    }

    static Image maps(Sitter sitter, int width) {
        Sheet sheet = new Sheet("Maps: " + sitter.name + ". In the wetting and drying maps, black is wet").row();
        Map<FurMap, Texture> maps =
                new TreeMap<>(sitter.subject.model().parts().get(0).surface().maps());
        int side = width * 2 / 3;
        maps.forEach((map, texture) ->
                sheet.add(map.name().toLowerCase(Locale.ROOT), texture.image().shrunk(side, side)));
        sheet.row();
        maps.forEach((map, texture) -> sheet.add(
                "on the body",
                sitter.repainted(surface -> surface.withMap(FurMap.COLOR, texture), PHONG, sitter.shot(), side)));
        return sheet.image();
    }

    static Image scales(Sitter sitter, int width) {
        Sheet sheet = new Sheet("One coat at several scales: " + sitter.name);
        for (int level = 0; level <= 1; level++) {
            Shot shot = sitter.shot().withWetness((float) level, 0);
            sheet.row()
                    .add(
                            (level == 0 ? "dry" : "soaked") + ", 3 times",
                            sitter.picture(shot.withCamera(shot.camera().magnified(3)), width));
            for (int divisor = 1; divisor <= 8; divisor *= 2) {
                sheet.add(divisor == 1 ? "full size" : "1/" + divisor, sitter.picture(shot, width / divisor));
            }
        }
        return sheet.image();
    }

    private static double[] change(Image before, Image after) {
        return IntStream.range(0, before.pixels().length)
                .mapToDouble(i -> IntStream.of(0, 8, 16)
                        .map(shift ->
                                Math.abs((before.pixels()[i] >> shift & 255) - (after.pixels()[i] >> shift & 255)))
                        .sum())
                .toArray();
    }

    private static int grey(float value) {
        return Image.pack(value, value, value, 1);
    }

    private static String wetness(float level) {
        return String.format(Locale.ROOT, "wetness %.1f", level);
    }
}
