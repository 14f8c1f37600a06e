/* Cuts the sanitizers' reports down to the cause and the solution's lines. The cure is added by the toolchain. */
#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { FRAMES_SHOWN = 4, FRAMES_OF_A_RECURSION = 100, LINE_LENGTH = 512 };

static bool has_cause;

const char *__asan_default_options(void) {
    /* LeetCode lets solutions leak. Freed memory that is held back counts against the limit, so hold back less.
     * Once the frames that detect a use after return are taken, each call searches them all, so have few. */
    return "detect_leaks=0:quarantine_size_mb=64:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
           "max_uar_stack_size_log=16:malloc_context_size=8:stack_trace_format='at %s:%l'";
}

/* Prints what stands in `line` from `start` up to `end`, if it holds `start`. */
static bool quote(const char *line, const char *start, const char *end) {
    const char *from = strstr(line, start);
    if (!from) return false;
    const char *to = strstr(from, end);
    dprintf(STDERR_FILENO, "%.*s\n", (int)(to ? (size_t)(to - from) : strlen(from)), from);
    return true;
}

static int count(const char *text, const char *word) {
    int found = 0;
    while ((text = strstr(text, word))) text++, found++;
    return found;
}

/* Keeps a report's cause and the solution's frames, and drops its addresses and its map of memory. */
static void explain(const char *report) {
    char line[LINE_LENGTH], previous[LINE_LENGTH] = "";
    const char *event = "at";
    int frames = 0;
    bool is_recursion = strstr(report, "stack-overflow") && count(report, "\nat ") > FRAMES_OF_A_RECURSION;
    if (is_recursion) dprintf(STDERR_FILENO, "The recursion overflowed the stack.\n");
    has_cause |= is_recursion;
    for (size_t length; *report; report += length + (report[length] == '\n')) {
        length = strcspn(report, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, report);
        if (strstr(line, "SUMMARY")) break;
        if (!strncmp(line, "at ", 3)) {
            const char *place = strstr(line, "solution.c");
            if (!place || !strcmp(place, previous)) continue;
            if (frames++ < FRAMES_SHOWN) dprintf(STDERR_FILENO, "  %s %s\n", event, place);
            strcpy(previous, place);
        } else if (strstr(line, " by thread ")) {
            event = strstr(line, "freed") ? "freed at" : "allocated at";
            frames = FRAMES_SHOWN - 1;
            *previous = 0;
        } else if (!has_cause && !quote(line, "AddressSanitizer: ", " on ") && !quote(line, "Hint: address", "\n")) {
            quote(line, "READ of", " at ") || quote(line, "WRITE of", " at ") || quote(line, "is located", " [") ||
                (strstr(line, "<==") && quote(line, "'", "\n"));
        }
    }
    if (!frames && !is_recursion)
        dprintf(STDERR_FILENO, "No line of the solution is in the trace: check what it returns.\n");
}

/* UndefinedBehaviorSanitizer undoes this when it starts, which is at its first report. */
static void mute_reports(void) { __sanitizer_set_report_fd((void *)(long)open("/dev/null", O_WRONLY)); }

void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file, unsigned *line,
                                     unsigned *column, char **address);

/* UndefinedBehaviorSanitizer calls it before it prints a report of its own. */
void __ubsan_on_report(void) {
    const char *kind, *message, *file;
    unsigned line, column;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &(char *){0});
    dprintf(STDERR_FILENO, "Undefined behaviour: %s\n", message);
    if ((file = strstr(file, "solution.c"))) {
        dprintf(STDERR_FILENO, "  at %s:%u:%u\n", file, line, column);
        _exit(1);
    }
    /* It happened in a library's header. AddressSanitizer's trace of the abort leads back to the solution. */
    has_cause = true;
    mute_reports();
    abort();
}

/* A recursion that allocates in each call fills the memory before the stack, and the judge ends it without a trace.
 * So say beforehand if the stack has grown along with the memory. */
enum { FIRST_LOOK_KB = 300 << 10, SECOND_LOOK_KB = 600 << 10, DEEP_BYTES = 32 << 10, INTERVAL_MICROSECONDS = 10000 };

static char *stack_start;

static void look_at_stack(int signal_number) {
    static const char note[] = "The recursion deepens as the memory fills.\n";
    static long first_depth;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    long depth = stack_start - (char *)__builtin_frame_address(0);
#ifdef __APPLE__
    usage.ru_maxrss >>= 10; /* It counts bytes. */
#endif
    if (usage.ru_maxrss < FIRST_LOOK_KB) return;
    if (!first_depth) first_depth = depth;
    if (usage.ru_maxrss < SECOND_LOOK_KB) return;
    signal(signal_number, SIG_IGN);
    if (depth > DEEP_BYTES && depth > first_depth + first_depth / 8) (void)!write(STDERR_FILENO, note, sizeof note - 1);
}

void lc_watch_for_crashes(void) {
    mute_reports();
    __asan_set_error_report_callback(explain);
    stack_start = __builtin_frame_address(0);
    signal(SIGPROF, look_at_stack);
    struct timeval interval = {.tv_usec = INTERVAL_MICROSECONDS};
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}
