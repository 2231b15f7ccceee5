/* Switches JVMTI events on and off, and counts their deliveries. */
#include "agents/agent.h"

#include <string.h>

static const struct {
    const char *name;
    jvmtiEvent number;
} events[] = {
    {"ClassLoad", JVMTI_EVENT_CLASS_LOAD},
};

/* A counter that threads share would add contention that the VM does not have. */
static __thread __attribute__((tls_model("initial-exec"))) jlong delivered;

static void JNICALL count_delivery(void) {
    delivered++;
}

NATIVE(void, Events_set, jstring event_name, jboolean enabled) {
    Name name = agent_name(jni, event_name);
    jvmtiEventReserved callbacks[JVMTI_MAX_EVENT_TYPE_VAL - JVMTI_MIN_EVENT_TYPE_VAL + 1];
    for (size_t i = 0; i < COUNT_OF(callbacks); i++)
        callbacks[i] = count_delivery;
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (strcmp(name.text, events[i].name) == 0) {
            if (CHECKED(SetEventCallbacks, (jvmtiEventCallbacks *)callbacks, sizeof callbacks))
                CHECKED(SetEventNotificationMode, enabled ? JVMTI_ENABLE : JVMTI_DISABLE,
                        events[i].number, NULL);
            return;
        }
    }
    agent_fail(jni, "JVMTI has no event %s", name.text);
}

NATIVE(jlong, Events_deliveredHere) {
    return delivered;
}
