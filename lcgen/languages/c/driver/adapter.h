/* What the adapters of special_nodes.h and hidden_apis.h share. An adapter is the `lc_run_case` of one kind of problem.
 * LC_SOLVE is the solution's function, and LC_ANSWER calls it on these arguments and writes what it returns. */
#pragma once

typedef struct {
    int **cells, count, *lengths;
} LcRows;

static inline void lc_require(bool condition, const char *complaint) {
    if (!condition) lc_fail(complaint);
}

static inline int lc_next_int(void) {
    int value;
    lc_read_int(&value);
    return value;
}

static inline char *lc_next_string(void) {
    char *text;
    lc_read_string(&text);
    return text;
}

static inline LcRows lc_next_rows(void) {
    LcRows rows;
    rows.cells = lc_read_rows(lc_read_int, sizeof(int), &rows.count, &rows.lengths);
    return rows;
}

static inline struct ListNode *lc_next_list(void) {
    struct ListNode *head;
    lc_read_list_node(&head);
    return head;
}

static inline struct TreeNode *lc_next_tree(void) {
    struct TreeNode *root;
    lc_read_tree_node(&root);
    return root;
}

static inline void lc_answer_int(int value) { lc_write_int(&value); }
