/* An agent that plants a fault in one JVMTI function, for every environment in the JVM. HotSpot's
 * environments share one writable function table.
 *
 * Options: SLOT,FAULT[,AMOUNT], where SLOT is the function's position in the specification.
 *   spin    adds AMOUNT rounds of a loop to each call
 *   leak    loses AMOUNT bytes in each call
 *   crash, hang
 *   error   makes the function fail
 *   skip    makes it succeed without doing anything */
#include <jvmti.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Passes on the arguments of any JVMTI function: none has more words or floats than this. */
#define PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g, double x
#define ARGUMENTS a, b, c, d, e, f, g, x
#define IGNORE_ARGUMENTS (void)a, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)x

typedef jvmtiError Function(PARAMETERS);

static Function *original;
static long amount;
static void *volatile leaked;

static jvmtiError spin(PARAMETERS) {
    /* Each round waits for the one before it, so time is close to linear in the amount. */
    static volatile unsigned long carried = 3;
    unsigned long product = carried;
    for (long round = amount; round > 0; round--) {
        product *= product;
        __asm__ volatile("" : "+r"(product));
    }
    carried = product;
    return original(ARGUMENTS);
}

static jvmtiError leak(PARAMETERS) {
    leaked = malloc((size_t)amount);
    return original(ARGUMENTS);
}

static jvmtiError crash(PARAMETERS) {
    raise(SIGSEGV);
    return original(ARGUMENTS);
}

static jvmtiError hang(PARAMETERS) {
    IGNORE_ARGUMENTS;
    for (;;)
        pause();
    return JVMTI_ERROR_NONE;
}

static jvmtiError error(PARAMETERS) {
    IGNORE_ARGUMENTS;
    return JVMTI_ERROR_INTERNAL;
}

static jvmtiError skip(PARAMETERS) {
    IGNORE_ARGUMENTS;
    return JVMTI_ERROR_NONE;
}

static const struct {
    const char *name;
    Function *wrapper;
} faults[] = {{"spin", spin}, {"leak", leak},   {"crash", crash},
              {"hang", hang}, {"error", error}, {"skip", skip}};

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, void *reserved) {
    (void)reserved;
    jvmtiEnv *jvmti;
    char *rest;
    long slot = options ? strtol(options, &rest, 10) : 0;
    if (slot < 1 || *rest++ != ',' || (*vm)->GetEnv(vm, (void **)&jvmti, JVMTI_VERSION_1_2))
        return JNI_ERR;
    Function **entry = (Function **)*jvmti + slot - 1;
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        size_t length = strlen(faults[i].name);
        if (strncmp(rest, faults[i].name, length) == 0) {
            amount = rest[length] ? strtol(rest + length + 1, NULL, 10) : 0;
            original = *entry;
            *entry = faults[i].wrapper;
            return JNI_OK;
        }
    }
    return JNI_ERR;
}
