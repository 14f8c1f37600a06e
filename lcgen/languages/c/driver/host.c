/* The program that runs a solution of C or C++. Saying where it crashed is the job of crashes.c.
 * It is linked once and loads solution.so, which spares each solution a link against the large libraries. */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __ELF__
#include <link.h>
#endif

#include "values.h"

enum { DOES_NOT_COMPILE = 86 };
static const char SOLUTION[] = "./solution.so";

void lc_watch_for_crashes(void);

void lc_fail(const char *complaint) {
    fprintf(stderr, "%s\n", complaint);
    _exit(1);
}

/* LeetCode links a program, not a library, and a program's code reaches no further than 2 GB. */
static bool has_oversized_globals(void) {
    bool is_oversized = false;
#ifdef __ELF__
    FILE *file = fopen(SOLUTION, "rb");
    ElfW(Ehdr) header;
    ElfW(Phdr) part;
    if (!file) return false;
    if (fread(&header, sizeof header, 1, file) && !fseek(file, header.e_phoff, SEEK_SET))
        while (header.e_phnum-- && fread(&part, sizeof part, 1, file)) is_oversized |= part.p_memsz > INT32_MAX;
    fclose(file);
#endif
    return is_oversized;
}

int main(void) {
    if (has_oversized_globals()) {
        fputs("Its global and static arrays take more than 2 GB. Allocate only what the input needs.\n", stderr);
        return DOES_NOT_COMPILE;
    }
    lc_watch_for_crashes();
    void *solution = dlopen(SOLUTION, RTLD_NOW);
    if (!solution) {
        const char *error = dlerror();
        fprintf(stderr, "%s\n", error);
        return strstr(error, "undefined symbol") || strstr(error, "symbol not found") ? DOES_NOT_COMPILE : 1;
    }
    lc_serve(dlsym(solution, "lc_run_case"));
    fflush(stdout);
    /* Destructors of a large heap can take longer than the solution did. */
    _exit(0);
}
