#include "agents/tally.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE_BYTES = 64 };

/* One thread at a time writes to a sheet. When it ends, the next new thread goes on with it. */
typedef struct Sheet {
    _Alignas(CACHE_LINE_BYTES) _Atomic jlong counts[EVENT_SLOTS];
    struct Sheet *next;
    atomic_bool taken;
} Sheet;

static Sheet *_Atomic sheets;
static __thread __attribute__((tls_model("initial-exec"))) Sheet *own;
static pthread_key_t release_at_exit;

static void release(void *sheet) {
    own = NULL;
    ((Sheet *)sheet)->taken = false;
}

__attribute__((constructor)) static void create_key(void) {
    pthread_key_create(&release_at_exit, release);
}

static Sheet *take_sheet(void) {
    for (Sheet *sheet = sheets; sheet; sheet = sheet->next)
        if (!sheet->taken && !atomic_exchange(&sheet->taken, true))
            return sheet;
    Sheet *sheet = aligned_alloc(CACHE_LINE_BYTES, sizeof *sheet);
    if (!sheet)
        abort();
    memset(sheet, 0, sizeof *sheet);
    sheet->taken = true;
    while (!atomic_compare_exchange_weak(&sheets, &sheet->next, sheet))
        continue;
    return sheet;
}

static _Atomic jlong *own_count(int event) {
    if (!own) {
        own = take_sheet();
        pthread_setspecific(release_at_exit, own);
    }
    return &own->counts[event - FIRST_EVENT];
}

void tally_add(int event) {
    _Atomic jlong *count = own_count(event);
    atomic_store_explicit(count, *count + 1, memory_order_relaxed);
}

jlong tally_here(int event) {
    return *own_count(event);
}

jlong tally_everywhere(int event) {
    jlong total = 0;
    for (Sheet *sheet = sheets; sheet; sheet = sheet->next)
        total += sheet->counts[event - FIRST_EVENT];
    return total;
}
