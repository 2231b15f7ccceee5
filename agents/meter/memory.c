/* Bytes that the process holds from malloc, which is where the VM keeps ids, tags and state. */
#include "agents/meter/gauge.h"

#include <malloc.h>

static jlong bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (jlong)(heap.uordblks + heap.hblkhd);
}

const Gauge memory_gauge = {.name = "weigh", .enter = bytes_in_use, .leave = bytes_in_use};
