package org.fakefur.examples.cli;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.image.Crop;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.model.Axis;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.tools.patch.CaseSet;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurShading;
import org.fakefur.gl.TangentSpace;
import org.joml.Vector3f;
import picocli.CommandLine;

/** Turns option values into types, with messages that say how to write them. */
final class Converters {
    private Converters() {}

    static void register(CommandLine commandLine) {
        commandLine
                .registerConverter(Path.class, reporting(InputFiles::path))
                .registerConverter(Size.class, reporting(Size::parse))
                .registerConverter(Crop.class, reporting(Crop::parse))
                .registerConverter(Axis.class, reporting(Axis::parse))
                .registerConverter(Float.class, reporting(Converters::number))
                .registerConverter(float.class, reporting(Converters::number));
        registerEnum(commandLine, Shading.class);
        registerEnum(commandLine, FurShading.class);
        registerEnum(commandLine, FurDetail.class);
        registerEnum(commandLine, CaseSet.class);
        registerEnum(commandLine, LightRig.class);
        registerEnum(commandLine, TangentSpace.class);
    }

    /** A linear colour from a display colour such as {@code #c08040}. */
    static final class Color implements CommandLine.ITypeConverter<Vector3f> {
        @Override
        public Vector3f convert(String text) {
            if (!text.matches("#?\\p{XDigit}{6}")) {
                throw new CommandLine.TypeConversionException(
                        "'" + text + "' is not a colour; write six hex digits, like c08040");
            }
            return Srgb.toLinear(Integer.parseInt(text.replace("#", ""), 16), new Vector3f());
        }
    }

    /** A direction written as {@code X,Y,Z}. */
    static final class Velocity implements CommandLine.ITypeConverter<Vector3f> {
        @Override
        public Vector3f convert(String text) throws Exception {
            return vector(text, "a velocity; write it like 0,0,-5");
        }
    }

    private static Vector3f vector(String text, String expected) throws Exception {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not " + expected);
        }
        Vector3f vector = new Vector3f();
        for (int i = 0; i < 3; i++) {
            vector.setComponent(i, reporting(Converters::number).convert(parts[i]));
        }
        return vector;
    }

    static final class Direction implements CommandLine.ITypeConverter<Vector3f> {
        @Override
        public Vector3f convert(String text) throws Exception {
            String expected = "a direction; write it like 0,-1,-1";
            Vector3f direction = vector(text, expected);
            if (direction.equals(0, 0, 0)) {
                throw new CommandLine.TypeConversionException("'" + text + "' is not " + expected);
            }
            return direction;
        }
    }

    private static float number(String text) {
        float value = text.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
                ? Float.parseFloat(text)
                : Float.NaN;
        if (!Float.isFinite(value)) {
            throw new BadInputException("'" + text + "' is not a finite number; write it like 0.5");
        }
        return value;
    }

    private static <E extends Enum<E>> void registerEnum(CommandLine commandLine, Class<E> type) {
        Map<String, E> byName = new LinkedHashMap<>();
        EnumSet.allOf(type).forEach(constant -> byName.put(constant.name().toLowerCase(Locale.ROOT), constant));
        commandLine.registerConverter(
                type,
                reporting(text -> Optional.ofNullable(byName.get(text.toLowerCase(Locale.ROOT)))
                        .orElseThrow(() -> new BadInputException(
                                "'" + text + "' is not one of " + String.join(", ", byName.keySet())))));
    }

    private static <T> CommandLine.ITypeConverter<T> reporting(Function<String, T> parse) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (BadInputException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        };
    }
}
