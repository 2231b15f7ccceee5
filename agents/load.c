/* The agent's start and end. With no options it takes no environment. Otherwise they are
 * "jvmti[,NAME]...", where each name is a capability to take or an event to enable.
 *
 * A child JVM has no line to the runner. There "report" stands for "jvmti", and the agent prints at
 * exit the capabilities that it got and the events that came once. */
#include "agents/capabilities.h"
#include "agents/families/events.h"
#include "agents/tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char refusal[256];
static char *names_to_report;

static void take(const char *name) {
    jvmtiCapabilities wanted;
    int event = events_find(name);
    if (!event && !capabilities_find(name, &wanted))
        snprintf(refusal, sizeof refusal, "JVMTI has no capability %s", name);
    else if (event ? events_switch(event, true) : (*jvmti)->AddCapabilities(jvmti, &wanted))
        snprintf(refusal, sizeof refusal, "this JVM lacks %s, or another agent holds it", name);
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, UNUSED void *reserved) {
    char *rest;
    const char *mode = options ? strtok_r(options, ",", &rest) : NULL;
    if (!mode)
        return JNI_OK;
    /* JVMTI_VERSION is the header's own release, which older VMs refuse. */
    if ((*vm)->GetEnv(vm, (void **)&jvmti, JVMTI_VERSION_1_2) != JNI_OK) {
        snprintf(refusal, sizeof refusal, "this JVM has no JVMTI 1.2");
        return JNI_OK;
    }
    if (strcmp(mode, "report") == 0)
        names_to_report = strdup(rest);
    for (const char *name; (name = strtok_r(NULL, ",", &rest));)
        take(name);
    return JNI_OK;
}

JNIEXPORT void JNICALL Agent_OnUnload(UNUSED JavaVM *vm) {
    if (!names_to_report)
        return;
    char *rest = names_to_report;
    printf("\nreport%s", refusal);
    for (const char *name; (name = strsep(&rest, ","));) {
        int event = events_find(name);
        if (!event || tally_everywhere(event) == 1)
            printf(",%s", name);
    }
    printf("\n");
    fflush(stdout);
    free(names_to_report);
}

NATIVE(jstring, Harness_refusal) {
    return *refusal ? (*jni)->NewStringUTF(jni, refusal) : NULL;
}
