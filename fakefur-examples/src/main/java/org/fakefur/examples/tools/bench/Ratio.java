package org.fakefur.examples.tools.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** How long one thing takes in units of another: the median over paired rounds, with its quartiles. */
public record Ratio(String name, double median, double lowerQuartile, double upperQuartile, double baselineMillis) {
    /** A count or a size, which has no baseline. */
    static Ratio figure(String name, double value) {
        return new Ratio(name, value, Double.NaN, Double.NaN, Double.NaN);
    }

    /** As the table shows it. */
    public String line() {
        return Double.isNaN(baselineMillis)
                ? String.format(Locale.ROOT, "%-24s %7.2f", name, median)
                : String.format(
                        Locale.ROOT,
                        "%-24s %7.3f   quartiles %.3f to %.3f   baseline %.2f ms",
                        name,
                        median,
                        lowerQuartile,
                        upperQuartile,
                        baselineMillis);
    }

    static Ratio of(String name, double[] nanos, double[] baselineNanos) {
        double[] ratios = IntStream.range(0, nanos.length)
                .mapToDouble(round -> nanos[round] / baselineNanos[round])
                .toArray();
        return new Ratio(
                name,
                quantile(ratios, 0.5),
                quantile(ratios, 0.25),
                quantile(ratios, 0.75),
                quantile(baselineNanos, 0.5) / 1e6);
    }

    static double quantile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) Math.round(share * (values.length - 1))];
    }
}
