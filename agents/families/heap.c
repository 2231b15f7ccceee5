/* Tags and heap walks. The fixture's object is an array of `size` objects of its class, and its
 * items are some or all of those. */
#include "agents/operations/getters.h"

enum { PROBES = 64, PROBE_TAG = 1, OTHER_TAG = 2 };

#define PROBE fixture.items[(unsigned)round % PROBES]

GETS(GetObjectSize, jlong, answer > 0, PROBE)
GETS(GetObjectHashCode, jint, answer != 0, PROBE)

/* A tag map never shrinks, so each workload tags in an environment of its own. */
static jvmtiEnv *lasting;

static bool open_tag_map(JNIEnv *jni) {
    jvmtiEnv *fresh = NULL;
    if (!operation_new_environment(jni, &fresh))
        return false;
    lasting = jvmti;
    jvmti = fresh;
    return true;
}

static bool close_tag_map(JNIEnv *jni) {
    jvmtiEnv *fresh = jvmti;
    jvmti = lasting;
    return agent_check(jni, "DisposeEnvironment", (*fresh)->DisposeEnvironment(fresh));
}

static bool tag_items(JNIEnv *jni) {
    bool sound = true;
    for (jint i = 0; sound && i < fixture.item_count; i++)
        sound = CALL(SetTag, fixture.items[i], PROBE_TAG);
    return sound;
}

static bool tag_all(JNIEnv *jni) {
    bool sound = open_tag_map(jni);
    for (jint i = 0; sound && i < fixture.size; i++) {
        jobject object = (*jni)->GetObjectArrayElement(jni, fixture.object, i);
        sound = CALL(SetTag, object, OTHER_TAG);
        (*jni)->DeleteLocalRef(jni, object);
    }
    return sound && tag_items(jni);
}

#define ALL_TAGGED .set_up = tag_all, .tear_down = close_tag_map

INLINED bool has_tag(JNIEnv *jni, jobject object, jlong expected) {
    jlong tag = -1;
    return CALL(GetTag, object, &tag) && tag == expected;
}

OPERATION(GetTag, ALL_TAGGED) {
    return has_tag(jni, PROBE, PROBE_TAG);
}

OPERATION(GetTagUntagged, ALL_TAGGED) {
    return has_tag(jni, fixture.object, 0);
}

static bool was_retagged(JNIEnv *jni) {
    return has_tag(jni, fixture.items[0], OTHER_TAG);
}

OPERATION(SetTag, ALL_TAGGED, .check = was_retagged) {
    return CALL(SetTag, PROBE, OTHER_TAG);
}

OPERATION(SetTagFirst, .meters_itself = true) {
    if (!open_tag_map(jni))
        return false;
    meter_start();
    bool sound = tag_items(jni);
    meter_stop();
    sound = sound && has_tag(jni, fixture.items[0], PROBE_TAG);
    return close_tag_map(jni) && sound;
}

OPERATION(GetObjectsWithTags, ALL_TAGGED) {
    jint count = 0;
    jobject *objects = NULL;
    return IN_OWN_FRAME(CALL(GetObjectsWithTags, 1, &(jlong){PROBE_TAG}, &count, &objects, NULL) &&
                        count == PROBES && RELEASE(objects));
}

static bool lose_an_object(JNIEnv *jni, jweak *lost) {
    jobject object = (*jni)->AllocObject(jni, fixture.class);
    *lost = (*jni)->NewWeakGlobalRef(jni, object);
    (*jni)->DeleteLocalRef(jni, object);
    return *lost != NULL;
}

OPERATION(ForceGarbageCollection, ALL_TAGGED) {
    jweak lost;
    if (!lose_an_object(jni, &lost))
        return false;
    bool sound = CALL(ForceGarbageCollection) && (*jni)->IsSameObject(jni, lost, NULL);
    (*jni)->DeleteWeakGlobalRef(jni, lost);
    return sound;
}

/* Each callback counts its calls in the jint that it is given. */
static jint JNICALL on_object(UNUSED jlong class_tag, UNUSED jlong size, UNUSED jlong *tag,
                              UNUSED jint length, void *visits) {
    ++*(jint *)visits;
    return 0;
}

static jint JNICALL on_reference(UNUSED jvmtiHeapReferenceKind kind,
                                 UNUSED const jvmtiHeapReferenceInfo *info, UNUSED jlong class_tag,
                                 UNUSED jlong referrer_class_tag, UNUSED jlong size,
                                 UNUSED jlong *tag, UNUSED jlong *referrer_tag, UNUSED jint length,
                                 void *visits) {
    ++*(jint *)visits;
    return JVMTI_VISIT_OBJECTS;
}

static jvmtiIterationControl JNICALL on_object_1_0(UNUSED jlong class_tag, UNUSED jlong size,
                                                   UNUSED jlong *tag, void *visits) {
    ++*(jint *)visits;
    return JVMTI_ITERATION_CONTINUE;
}

static jvmtiIterationControl JNICALL on_reference_1_0(UNUSED jvmtiObjectReferenceKind kind,
                                                      UNUSED jlong class_tag, UNUSED jlong size,
                                                      UNUSED jlong *tag, UNUSED jlong referrer_tag,
                                                      UNUSED jint index, void *visits) {
    ++*(jint *)visits;
    return JVMTI_ITERATION_CONTINUE;
}

static const jvmtiHeapCallbacks callbacks = {.heap_iteration_callback = on_object,
                                             .heap_reference_callback = on_reference};

#define WALKS(function, ...)                                                                       \
    OPERATION(function) {                                                                          \
        jint visits = 0;                                                                           \
        return CALL(function, __VA_ARGS__, &visits) && visits >= fixture.size;                     \
    }

WALKS(IterateThroughHeap, 0, NULL, &callbacks)
WALKS(FollowReferences, 0, NULL, NULL, &callbacks)
WALKS(IterateOverHeap, JVMTI_HEAP_OBJECT_EITHER, on_object_1_0)
WALKS(IterateOverInstancesOfClass, fixture.class, JVMTI_HEAP_OBJECT_EITHER, on_object_1_0)
WALKS(IterateOverReachableObjects, NULL, NULL, on_reference_1_0)
WALKS(IterateOverObjectsReachableFromObject, fixture.object, on_reference_1_0)

OPERATION(IterateThroughHeapTagged, ALL_TAGGED) {
    jint visits = 0;
    return CALL(IterateThroughHeap, JVMTI_HEAP_FILTER_UNTAGGED, NULL, &callbacks, &visits) &&
           visits == fixture.size;
}
