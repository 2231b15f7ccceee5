/* Stands in for libFuzzer's main: runs a target on each file, and prints how many it accepted. */
#include "tests/fuzz/fuzz.h"

#include <stdio.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        g_autofree char *text = NULL;
        gsize length = 0;
        g_assert_true(g_file_get_contents(argv[i], &text, &length, NULL));
        /* Without the NUL, so that a read past the end is seen. */
        g_autofree uint8_t *exact = g_memdup2(text, MAX(length, 1));
        g_printerr("%s\n", argv[i]);
        LLVMFuzzerTestOneInput(exact, length);
    }
    printf("%d\n", fuzz_accepted);
    return 0;
}
