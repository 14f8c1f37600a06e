/* The JSON of cases and results: scalars, strings and brackets. Whole arrays, lists and trees are in shapes.c.
 * Cases come from the judge, so they are well formed, have no spaces, and escape only what they must. */
#define _GNU_SOURCE
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "values.h"

/* For code that touches only the driver's own memory. */
#define UNCHECKED __attribute__((no_sanitize_address))

static char *cursor;
static FILE *results;
static bool needs_comma;
static int text_length;

UNCHECKED char lc_peek(void) {
    cursor += *cursor == ',';
    return *cursor;
}

UNCHECKED static inline bool skip(const char *word) {
    lc_peek();
    char *end = cursor;
    for (; *word; word++)
        if (*end++ != *word) return false;
    cursor = end;
    return true;
}

UNCHECKED void lc_enter(void) { skip("["); }
UNCHECKED int lc_more(void) { return !skip("]"); }
UNCHECKED int lc_skip_null(void) { return skip("null"); }

UNCHECKED static long long integer(void) {
    bool negative = skip("-");
    unsigned long long size = 0;
    while (*cursor >= '0' && *cursor <= '9') size = 10 * size + (*cursor++ - '0');
    return negative ? -size : size;
}

UNCHECKED static char unescaped(void) {
    static const char letters[] = "bfnrt";
    char letter = *cursor++;
    if (letter == 'u') {
        cursor += 4;
        return strtol((char[]){cursor[-2], cursor[-1], 0}, NULL, 16);
    }
    const char *found = strchr(letters, letter);
    return found ? "\b\f\n\r\t"[found - letters] : letter;
}

UNCHECKED const char *lc_read_text(int *length) {
    skip("\"");
    char *start = cursor, *end = cursor;
    for (char next; (next = *cursor++) != '"';) *end++ = next == '\\' ? unescaped() : next;
    *end = 0;
    *length = end - start;
    return start;
}

void lc_read_int(void *variable) { *(int *)variable = integer(); }
void lc_read_long(void *variable) { *(long long *)variable = integer(); }
void lc_read_bool(void *variable) { *(bool *)variable = !skip("false") && skip("true"); }
void lc_read_char(void *variable) { *(char *)variable = *lc_read_text(&text_length); }

void lc_read_string(void *variable) {
    const char *text = lc_read_text(&text_length);
    *(char **)variable = memcpy(malloc(text_length + 1), text, text_length + 1);
}

void lc_read_double(void *variable) {
    lc_peek();
    *(double *)variable = strtod(cursor, &cursor);
}

UNCHECKED static FILE *next_value(void) {
    if (needs_comma) putc_unlocked(',', results);
    needs_comma = true;
    return results;
}

void lc_open(void) {
    putc_unlocked('[', next_value());
    needs_comma = false;
}

void lc_close(void) {
    putc_unlocked(']', results);
    needs_comma = true;
}

void lc_write_text(const char *text, int length) {
    putc_unlocked('"', next_value());
    for (int index = 0; index < length; index++) {
        unsigned char next = text[index];
        if (next < ' ' || next == '"' || next == '\\') fprintf(results, "\\u%04x", next);
        else putc_unlocked(next, results);
    }
    putc_unlocked('"', results);
}

/* The sanitizer makes each call of `fputs` or `fprintf` several times as dear as these two. */
UNCHECKED static void write_word(const char *word) {
    for (next_value(); *word; word++) putc_unlocked(*word, results);
}

UNCHECKED static void write_integer(long long value) {
    char digits[24], *start = digits + sizeof digits;
    unsigned long long size = value < 0 ? -(unsigned long long)value : value;
    *--start = 0;
    do *--start = '0' + size % 10; while (size /= 10);
    if (value < 0) *--start = '-';
    write_word(start);
}

void lc_write_null(void) { write_word("null"); }
void lc_write_int(void *variable) { write_integer(*(int *)variable); }
void lc_write_long(void *variable) { write_integer(*(long long *)variable); }
void lc_write_bool(void *variable) { write_word(*(char *)variable ? "true" : "false"); }
void lc_write_char(void *variable) { lc_write_text(variable, 1); }

void lc_write_double(void *variable) {
    double value = *(double *)variable;
    if (isfinite(value)) fprintf(next_value(), "%.16e", value);
    else lc_write_null();
}

void lc_write_string(void *variable) {
    const char *text = *(char **)variable;
    if (text) lc_write_text(text, strlen(text));
    else lc_write_null();
}

static long long started, stopped;

/* While the timer of crashes.c runs, the clock of the process moves only in ticks. That of the thread stays exact. */
static long long cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void lc_start_clock(void) { started = cpu_nanoseconds(), stopped = 0; }
void lc_stop_clock(void) { stopped = stopped ? stopped : cpu_nanoseconds(); }

void lc_serve(void (*run_case)(void)) {
    FILE *cases = fopen(getenv("LCGEN_CASES"), "r");
    results = fopen(getenv("LCGEN_RESULTS"), "a");
    if (!getenv("LCGEN_TIMED")) setvbuf(stdout, NULL, _IOLBF, 0);
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, cases) > 0;) {
        cursor = line;
        needs_comma = false;
        lc_enter();
        lc_open();
        lc_start_clock();
        run_case();
        lc_stop_clock();
        lc_close();
        fprintf(results, " %lld\n", stopped - started);
        fflush(results);
    }
}
