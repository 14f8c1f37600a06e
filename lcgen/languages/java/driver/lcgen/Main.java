// Puts the cases to a compiled solution, as job.json describes. Does not compare answers.
package lcgen;

import java.io.FileOutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

final class Main implements Runnable {
    private static final int DOES_NOT_COMPILE = 86;
    private static final long STACK_BYTES = 256L << 20;
    private static final int MOST_FRAMES = 6;

    // The thread's clock leaves out the JIT's work. Loading it is dear, so runs that nobody times go without.
    private final ThreadMXBean clock =
            System.getenv("LCGEN_TIMED") == null ? null : ManagementFactory.getThreadMXBean();
    private long nanoseconds;
    private Map<?, ?> job;
    private Solution solution;
    private Solution.Member constructor;
    private final List<Solution.Member> methods = new ArrayList<>();
    private final List<String> resultKinds = new ArrayList<>();

    public static void main(String[] arguments) {
        new Thread(null, new Main(), "solution", STACK_BYTES).start();
    }

    @Override
    public void run() {
        int status = 1;
        try {
            load();
            serve();
            status = 0;
        } catch (Solution.Missing error) {
            System.err.println(error.getMessage());
            status = DOES_NOT_COMPILE;
        } catch (Throwable error) {
            explain(error);
        } finally {
            System.out.flush();
            // A thread that the solution left running must not hold us.
            Runtime.getRuntime().halt(status);
        }
    }

    private void load() throws Exception {
        job = (Map<?, ?>) new Json("job.json").next();
        Map<?, ?> design = (Map<?, ?>) job.get("constructor");
        List<Map<?, ?>> described = Json.list(job.get("methods"));
        solution = new Solution(design == null ? "Solution" : name(design), name(described.getFirst()));
        if (job.get("adapter") != null) return;
        if (design != null) constructor = solution.constructor(Json.list(design.get("parameters")));
        for (Map<?, ?> method : described) {
            methods.add(solution.method(name(method), Json.list(method.get("parameters"))));
            resultKinds.add((String) method.get("returns"));
        }
    }

    private void serve() throws Exception {
        try (var results = new FileOutputStream(System.getenv("LCGEN_RESULTS"), true)) {
            for (String path : System.getenv("LCGEN_CASES").split("\n")) {
                for (var cases = new Json(path); cases.hasNext(); ) {
                    StringBuilder text = Json.write(answer(Json.list(cases.next())), new StringBuilder());
                    if (clock != null) text.append(' ').append(nanoseconds);
                    results.write(text.append('\n').toString().getBytes());
                }
                System.out.flush();
            }
        }
    }

    private List<Object> answer(List<Object> given) throws Exception {
        if (job.get("adapter") instanceof String adapter) {
            long started = now();
            Object result = Adapters.answer(adapter, solution, given);
            nanoseconds = now() - started;
            return Arrays.asList(new Object[] {encoded(result, "other")});
        }
        return constructor == null ? runFunction(given) : runDesign(given);
    }

    private List<Object> runFunction(List<Object> given) throws Exception {
        Object[] arguments = methods.getFirst().decode(given);
        var line = new ArrayList<Object>();
        long started = now();
        Object result = methods.getFirst().invoke(solution.create(), arguments);
        nanoseconds = now() - started;
        line.add(encoded(result, resultKinds.getFirst()));
        if (job.get("reports_argument").equals(true)) line.add(encoded(arguments[0], "other"));
        return line;
    }

    /** Returns a result for JSON. If it may be lazy, reading it counts as the solution's time. */
    private Object encoded(Object result, String kind) throws Exception {
        boolean isTimed = clock != null && Values.mayBeLazy(result);
        long started = now();
        Object copy = Values.encode(Values.withNodes(result, kind));
        if (isTimed) nanoseconds += now() - started;
        return copy;
    }

    private List<Object> runDesign(List<Object> given) throws Exception {
        Object[] first = constructor.decode(Json.list(given.get(0)));
        var called = new ArrayList<Solution.Member>();
        var kinds = new ArrayList<String>();
        var arguments = new ArrayList<Object[]>();
        for (List<Object> call : Json.<List<Object>>list(given.get(1))) {
            called.add(methods.get(Json.integer(call.get(0))));
            kinds.add(resultKinds.get(Json.integer(call.get(0))));
            arguments.add(called.getLast().decode(Json.list(call.get(1))));
        }
        var line = new ArrayList<Object>();
        long started = now();
        Object instance = constructor.invoke(null, first);
        for (int index = 0; index < called.size(); index++) {
            Object result = called.get(index).invoke(instance, arguments.get(index));
            line.add(Values.encode(Values.withNodes(result, kinds.get(index))));
        }
        nanoseconds = now() - started;
        return line;
    }

    private long now() {
        return clock == null ? 0 : clock.getCurrentThreadCpuTime();
    }

    private static String name(Map<?, ?> method) {
        return (String) method.get("name");
    }

    /** Prints an error with the solution's innermost frames, and none of ours. */
    private static void explain(Throwable error) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        System.err.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = frame.getFileName() != null && frame.getFileName().startsWith("solution.");
            if (isOwn && shown++ < MOST_FRAMES) System.err.println("    at " + frame);
        }
    }
}
