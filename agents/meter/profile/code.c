#include "agents/meter/profile/code.h"

#include <string.h>

enum { MAX_HEAPS = 8, FREE_SEGMENT = 0xFF };

static struct {
    intptr_t memory, segment_map, segment_shift, low, high;
    intptr_t block_bytes, used, name, frame_words, method;
} layout;

static uintptr_t heaps[MAX_HEAPS];
static int heap_count;

/* The code cache never gives memory back, so what lies within its bounds can be read directly. */
#define LOAD(type, address) (*(const volatile __typeof__(type) *)(address))

static intptr_t either(intptr_t one, intptr_t other) {
    return one >= 0 ? one : other;
}

static void find_heaps(void) {
    intptr_t only = vm_field("CodeCache", "_heap");
    if (only >= 0) {
        heaps[heap_count++] = vm_word(only);
        return;
    }
    uintptr_t list = vm_word(vm_field("CodeCache", "_heaps"));
    intptr_t length =
        either(vm_field("GrowableArrayBase", "_len"), vm_field("GenericGrowableArray", "_len"));
    intptr_t items = vm_field("GrowableArray<int>", "_data");
    if (!list || length < 0 || items < 0)
        return;
    for (; heap_count < LOAD(int, list + length) && heap_count < MAX_HEAPS; heap_count++)
        heaps[heap_count] = vm_word(vm_word(list + items) + heap_count * sizeof(uintptr_t));
}

void code_open(void) {
    layout.memory = vm_field("CodeHeap", "_memory");
    layout.segment_map = vm_field("CodeHeap", "_segmap");
    layout.segment_shift = vm_field("CodeHeap", "_log2_segment_size");
    layout.low = vm_field("VirtualSpace", "_low");
    layout.high = vm_field("VirtualSpace", "_high");
    layout.block_bytes = vm_size_of("HeapBlock");
    layout.used = vm_field("HeapBlock::Header", "_used");
    layout.name = vm_field("CodeBlob", "_name");
    layout.frame_words = vm_field("CodeBlob", "_frame_size");
    layout.method = either(vm_field("nmethod", "_method"), vm_field("CompiledMethod", "_method"));
    if ((layout.memory | layout.segment_map | layout.segment_shift | layout.low | layout.high |
         layout.block_bytes | layout.used | layout.name | layout.frame_words | layout.method) >= 0)
        find_heaps();
}

/* A heap's map holds, for each segment, how far to step back towards the start of its block. */
static uintptr_t find_blob(uintptr_t heap, uintptr_t pc) {
    uintptr_t low = LOAD(uintptr_t, heap + layout.memory + layout.low);
    if (pc < low || pc >= LOAD(uintptr_t, heap + layout.memory + layout.high))
        return 0;
    uintptr_t map = LOAD(uintptr_t, heap + layout.segment_map + layout.low);
    int shift = LOAD(int, heap + layout.segment_shift);
    uintptr_t segment = (pc - low) >> shift;
    for (uint8_t step; (step = LOAD(uint8_t, map + segment)); segment -= step)
        if (step == FREE_SEGMENT || step > segment)
            return 0;
    uintptr_t block = low + (segment << shift);
    return LOAD(uint8_t, block + layout.used) ? block + layout.block_bytes : 0;
}

Code code_at(uintptr_t pc) {
    uintptr_t blob = 0;
    for (int i = 0; i < heap_count && !blob; i++)
        blob = find_blob(heaps[i], pc);
    if (!blob)
        return (Code){0};
    Code code = {.name = LOAD(uintptr_t, blob + layout.name),
                 .frame_words = LOAD(int, blob + layout.frame_words)};
    char name[16] = "";
    vm_read(code.name, name, sizeof name - 1);
    code.interpreter = strcmp(name, "Interpreter") == 0;
    if (strcmp(name, "nmethod") == 0 || strcmp(name, "native nmethod") == 0)
        code.method = LOAD(uintptr_t, blob + layout.method);
    return code;
}
