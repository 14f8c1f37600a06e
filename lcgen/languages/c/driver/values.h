/* Reads a case's values and writes a result's, in order, for the drivers of C and C++. Calls no solution.
 * It includes nothing and its names have a prefix, because it shares a file with the solution. */
#pragma once
#pragma GCC visibility push(default)

#define LC_MOST_NODES 2000000

/* Reads one value into the variable that it is given, or writes that variable's value. */
typedef void lc_codec(void *variable);

lc_codec lc_read_int, lc_read_long, lc_read_double, lc_read_bool, lc_read_char, lc_read_string;
lc_codec lc_write_int, lc_write_long, lc_write_double, lc_write_bool, lc_write_char, lc_write_string;
lc_codec lc_read_list_node, lc_read_tree_node, lc_write_list_node, lc_write_tree_node;

/* Arrays are as long as their items and no longer, so that the sanitizer sees a step past the end. */
void *lc_read_array(lc_codec *read_item, int item_size, int *count);
void *lc_read_rows(lc_codec *read_item, int item_size, int *count, int **row_lengths);
void lc_write_array(lc_codec *write_item, int item_size, const void *items, int count);
void lc_write_rows(lc_codec *write_item, int item_size, const void *rows, int count, const int *row_lengths);

/* An array item by item: enter it, then read for as long as there is more. */
void lc_enter(void);
int lc_more(void);
/* Returns the first character of the next value. */
char lc_peek(void);
/* Passes over the next value if it is null, and says whether it was. */
int lc_skip_null(void);
/* Returns the next string, which may hold zeros, and lasts as long as its case. */
const char *lc_read_text(int *length);

void lc_open(void);
void lc_close(void);
void lc_write_null(void);
void lc_write_text(const char *text, int length);

/* Changes each node's value and cuts its links, so that a solution which kept a node gains nothing by it. */
void lc_wipe_tree(void *root);

/* Makes a node. C++ replaces it, because its solutions may `delete` one. */
extern void *(*lc_allocate)(__SIZE_TYPE__ size);

/* Ends the run, because the solution broke a rule. */
__attribute__((noreturn)) void lc_fail(const char *complaint);

/* A case is timed as a whole, unless it narrows that with these. */
void lc_start_clock(void);
void lc_stop_clock(void);

/* Puts each case of the run to `run_case`. */
void lc_serve(void (*run_case)(void));

/* The generated code defines it. It finds the case's array entered and the result's opened. */
void lc_run_case(void);

#pragma GCC visibility pop
