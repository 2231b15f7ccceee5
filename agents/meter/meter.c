#include "agents/meter/meter.h"

#include "agents/meter/gauge.h"

#include <string.h>

static const Gauge *const gauges[] = {&clock_gauge, &cpu_gauge, &instruction_gauge, &memory_gauge,
                                      &profile_gauge};

static const Gauge *gauge = &clock_gauge;
static jlong total;
static jlong starts;
static jlong stops;

void meter_start(void) {
    starts++;
    total -= gauge->enter();
}

void meter_stop(void) {
    total += gauge->leave();
    stops++;
}

NATIVE(void, Meter_start) {
    meter_start();
}

NATIVE(void, Meter_stop) {
    meter_stop();
}

static void refuse(JNIEnv *jni, const char *reason) {
    if (reason)
        (*jni)->ThrowNew(jni, (*jni)->FindClass(jni, "tiperf/Meter$Unmeasurable"), reason);
}

NATIVE(void, Meter_arm, jstring gauge_name, jlong limit) {
    Name name = agent_name(jni, gauge_name);
    total = starts = stops = 0;
    for (size_t i = 0; i < COUNT_OF(gauges); i++) {
        if (strcmp(name.text, gauges[i]->name) == 0) {
            const char *reason = gauges[i]->arm ? gauges[i]->arm(limit) : NULL;
            gauge = reason ? &clock_gauge : gauges[i];
            refuse(jni, reason);
            return;
        }
    }
    agent_fail(jni, "there is no command %s", name.text);
}

NATIVE(jlong, Meter_read) {
    const char *reason = gauge->disarm ? gauge->disarm() : NULL;
    gauge = &clock_gauge;
    if (!starts || starts != stops)
        agent_fail(jni, "run() must call Meter.start() and Meter.stop() in pairs");
    else
        refuse(jni, reason);
    return total;
}

/* Some offsets of the stack collide with the heap in the processor's caches. A fork that kept one
 * offset would be slow or fast throughout, so each timed slice gets another. */
NATIVE(jlong, Meter_run, jobject workload, jint rounds) {
    enum { PAGE_BYTES = 4096, GOLDEN_STEP = 2531 };
    static size_t offset;
    if (gauge != &instruction_gauge)
        offset = (offset + GOLDEN_STEP) % PAGE_BYTES;
    volatile char *gap = __builtin_alloca(offset + 1);
    *gap = 0;
    jmethodID run = (*jni)->GetMethodID(jni, (*jni)->GetObjectClass(jni, workload), "run", "(I)J");
    jlong operations = (*jni)->CallLongMethod(jni, workload, run, rounds);
    return (*jni)->ExceptionCheck(jni) ? 0 : operations;
}
