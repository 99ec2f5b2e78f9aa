package org.fakefur.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs a main class in a process of its own, for what depends on the environment or could crash. */
public final class ChildJvm implements AutoCloseable {
    private final Process process;
    private final Path log;

    /** A variable set to "" is removed. {@code arguments} are JVM options, the main class and its arguments. */
    public ChildJvm(Map<String, String> environment, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        log = Files.createTempFile("fakefur-child", ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        builder.environment().values().removeIf(String::isEmpty);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        process = builder.start();
    }

    public int exitStatus() throws InterruptedException {
        assertThat(process.waitFor(120, TimeUnit.SECONDS))
                .as("the process ends")
                .isTrue();
        return process.exitValue();
    }

    public void awaitOutput(String text) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 300 && process.isAlive() && !output().contains(text); attempt++) {
            Thread.sleep(100);
        }
        assertThat(output()).contains(text);
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Files.delete(log);
    }
}
