package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.context.NoGlException;
import org.fakefur.examples.files.BadInputException;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point. Exit status: 0; 2 for a wrong call or bad input; 1 for anything else. */
@Command(
        name = "fakefur",
        description = "Dry and wet fur: pictures, checks and benchmarks.",
        subcommands = {
            RenderCommand.class,
            ViewCommand.class,
            SceneCommand.class,
            FiguresCommand.class,
            CalibrateCommand.class,
            ShadeCommand.class,
            TraceCommand.class,
            FitCommand.class,
            FitShellsCommand.class,
            FitHairsCommand.class,
            BenchCommand.class,
            ManualCommand.class,
            CommandLine.HelpCommand.class
        },
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        usageHelpAutoWidth = true,
        sortOptions = false,
        versionProvider = Main.Version.class)
public final class Main {
    private static final int BAD_INPUT = 2;
    private static final int FAILURE = 1;
    private static final int FIRST_JAVA_WITH_LWJGL_FFM = 25;

    private static final String VERBOSE = "--verbose";

    /** Declared for the parser and the help. {@link #setUpLogging} acts on it. */
    @Option(
            names = VERBOSE,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Log what fakefur does to standard error.")
    boolean verbose;

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        keepOffUnsafe();
        setUpLogging(args);
        Charset console = Charset.defaultCharset();
        System.exit(run(new PrintWriter(System.out, true, console), new PrintWriter(System.err, true, console), args));
    }

    /** Before parsing, which loads classes: a logger keeps the level that it was made with. */
    private static void setUpLogging(String[] args) {
        if (Arrays.stream(args)
                .takeWhile(arg -> !arg.equals("--"))
                .anyMatch(arg -> arg.matches(VERBOSE + "(=true)?"))) {
            System.setProperty("org.slf4j.simpleLogger.log.org.fakefur", "debug");
            LoggerFactory.getLogger(Main.class).debug("{} on Java {}", version(), Runtime.version());
        }
    }

    private static String version() {
        return "fakefur "
                + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** Newer Javas print four lines of warning when LWJGL or JOML uses sun.misc.Unsafe. */
    private static void keepOffUnsafe() {
        if (Runtime.version().feature() >= FIRST_JAVA_WITH_LWJGL_FFM) {
            System.getProperties().putIfAbsent("org.lwjgl.system.memoryBackend", "ffm");
            System.getProperties().putIfAbsent("joml.nounsafe", "true");
        }
    }

    /** Runs one command and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine commandLine = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, unused) -> report(err, describe(problem), BAD_INPUT))
                .setExecutionExceptionHandler((problem, unused, parsed) -> report(err, problem));
        Converters.register(commandLine);
        try {
            int status = commandLine.execute(args);
            // A PrintWriter keeps its failures to itself.
            return status == 0 && out.checkError()
                    ? report(err, "standard output cannot be written; is the disk full, or the pipe closed?", FAILURE)
                    : status;
        } catch (OutOfMemoryError e) {
            return report(err, "out of memory; give java a larger -Xmx, or use a smaller model or picture", FAILURE);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static String describe(CommandLine.ParameterException problem) {
        String help = "; see '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        if (problem instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            return problem.getMessage() + "; did you mean "
                    + unmatched.getSuggestions().get(0) + "?";
        }
        return problem.getMessage() + (problem.getCause() instanceof CommandLine.TypeConversionException ? "" : help);
    }

    private static int report(PrintWriter err, Exception problem) {
        if (problem instanceof BadInputException || problem instanceof NoGlException) {
            return report(
                    err, String.valueOf(problem.getMessage()), problem instanceof NoGlException ? FAILURE : BAD_INPUT);
        }
        problem.printStackTrace(err);
        return FAILURE;
    }

    private static int report(PrintWriter err, String message, int status) {
        err.println("fakefur: " + message.replaceAll("\\p{Cntrl}+", " "));
        return status;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            try {
                return new String[] {version(), Offscreen.get(GlContext::driver)};
            } catch (NoGlException e) {
                return new String[] {version(), String.valueOf(e.getMessage())};
            }
        }
    }
}
