/* Functions that create and take jmethodIDs. */
#include "agents/operations/getters.h"

#include <classfile_constants.h>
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
        jint count = 0;
        jmethodID *ids = NULL;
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

#define PROBE probes[(unsigned)round % PROBES]

GETS(GetMethodDeclaringClass, jclass, answer != NULL, PROBE)
GETS_VALUE(GetMethodModifiers, jint, JVM_ACC_PUBLIC | JVM_ACC_STATIC | JVM_ACC_NATIVE, PROBE)
GETS_VALUE(IsMethodNative, jboolean, true, PROBE)
GETS_VALUE(IsMethodSynthetic, jboolean, false, PROBE)
GETS_VALUE(IsMethodObsolete, jboolean, false, PROBE)

OPERATION(GetMethodName) {
    char *name = NULL;
    char *signature = NULL;
    return CALL(GetMethodName, PROBE, &name, &signature, NULL) &&
           getters_release_text(jni, name, 'm') && RELEASE(signature);
}

/* These take methods with one argument, and one bytecode on each of `size` lines. */
GETS_VALUE(GetMaxLocals, jint, 1, PROBE)
GETS_VALUE(GetArgumentsSize, jint, 1, PROBE)
GETS_ARRAY(GetBytecodes, unsigned char, count == fixture.size, PROBE)
GETS_ARRAY(GetLineNumberTable, jvmtiLineNumberEntry, count == fixture.size, PROBE)
GETS_ARRAY(GetLocalVariableTable, jvmtiLocalVariableEntry,
           count == 1 && RELEASE(answer->name) && RELEASE(answer->signature), PROBE)

OPERATION(GetMethodLocation) {
    jlocation start = -1;
    jlocation end = -1;
    return CALL(GetMethodLocation, PROBE, &start, &end) && end == fixture.size - 1;
}
