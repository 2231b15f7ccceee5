/* Changing bytes seldom turns a number into one at an edge, and the statistics break at edges. */
#include <glib.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    static const char *const edges[] = {
        "0",    "1",     "2",    "-1",     "0.5",           "1999",       "1.00000001",
        "1e-9", "1e-30", "1e30", "5e-324", "1.7976931e308", "2147483647", "9223372036854775807"};
    if (!size || seed % 2)
        return LLVMFuzzerMutate(data, size, most);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    size_t start = g_rand_int(random) % size;
    while (start < size &&
           !(g_ascii_isdigit(data[start]) && start && strchr(":[,;= ", data[start - 1])))
        start++;
    size_t end = start;
    while (end < size && strchr("0123456789.e-", data[end]))
        end++;
    const char *edge = edges[g_rand_int(random) % G_N_ELEMENTS(edges)];
    size_t length = strlen(edge), changed = size - (end - start) + length;
    if (start == size || changed > most)
        return LLVMFuzzerMutate(data, size, most);
    memmove(data + start + length, data + end, size - end);
    memmove(data + start, edge, length);
    return changed;
}
