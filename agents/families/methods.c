/* Functions that create and take jmethodIDs. */
#include "agents/agent.h"
#include "agents/meter/meter.h"

#include <stdlib.h>

/* The ids that queries cycle through, spread evenly over all that the loader has. */
enum { PROBES = 64 };
static jmethodID probes[PROBES];

/* Creates the ids of `classes`, and copies them to `all` unless that is NULL. */
static jint create_ids(JNIEnv *jni, jobjectArray classes, jmethodID *all, jint room) {
    jint total = 0;
    jsize class_count = (*jni)->GetArrayLength(jni, classes);
    for (jsize i = 0; i < class_count; i++) {
        jclass class = (*jni)->GetObjectArrayElement(jni, classes, i);
        jint count;
        jmethodID *ids;
        if (!CHECKED(GetClassMethods, class, &count, &ids))
            break;
        for (jint j = 0; j < count && total + j < room; j++)
            all[total + j] = ids[j];
        total += count;
        (*jvmti)->Deallocate(jvmti, (unsigned char *)ids);
        (*jni)->DeleteLocalRef(jni, class);
    }
    return total;
}

NATIVE(jint, FirstClassMethods_createIds, jobjectArray classes) {
    meter_start();
    jint total = create_ids(jni, classes, NULL, 0);
    meter_stop();
    return total;
}

NATIVE(jint, MethodQuery_chooseIds, jobjectArray classes, jint expected) {
    jmethodID *all = calloc((size_t)expected, sizeof(jmethodID));
    jint total = all ? create_ids(jni, classes, all, expected) : 0;
    /* An odd stride visits each stretch of the ids once, and any few probes span the whole. */
    for (jlong i = 0; all && i < PROBES; i++)
        probes[i] = all[((i * 39 + PROBES / 2) % PROBES * 2 + 1) * expected / (2L * PROBES)];
    free(all);
    return total;
}

NATIVE(jint, MethodQuery_query, jint rounds) {
    enum { CALLS_PER_FRAME = 256 };
    jint answers = 0;
    jvmtiError error = JVMTI_ERROR_NONE;
    meter_start();
    for (jint round = 0; round < rounds && !error;) {
        (*jni)->PushLocalFrame(jni, CALLS_PER_FRAME);
        jint end = rounds - round > CALLS_PER_FRAME ? round + CALLS_PER_FRAME : rounds;
        for (; round < end && !error; round++) {
            jclass declaring = NULL;
            error = (*jvmti)->GetMethodDeclaringClass(jvmti, probes[round % PROBES], &declaring);
            answers += declaring != NULL;
        }
        (*jni)->PopLocalFrame(jni, NULL);
    }
    meter_stop();
    agent_check(jni, "GetMethodDeclaringClass", error);
    return answers;
}
