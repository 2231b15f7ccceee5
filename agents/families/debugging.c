/* What a debugger does while the program stands still: locals, breakpoints and watches. */
#include "agents/operations/getters.h"

/* The frame of Locals.hold: its slots, and what they hold before and after a setter. */
enum { INT_SLOT = 1, LONG_SLOT = 2, FLOAT_SLOT = 4, DOUBLE_SLOT = 5, OBJECT_SLOT = 7 };
enum { HELD = 1, CHANGED = 2 };

static jint depth;

static bool suspend_and_find_frame(JNIEnv *jni) {
    jint count = 0;
    if (!CALL(SuspendThread, fixture.thread) || !CALL(GetFrameCount, fixture.thread, &count))
        return false;
    for (depth = count - 1; depth >= 0; depth--) {
        jmethodID method = NULL;
        jlocation location;
        if (!CALL(GetFrameLocation, fixture.thread, depth, &method, &location))
            return false;
        if (method == fixture.method)
            return true;
    }
    return false;
}

static bool resume(JNIEnv *jni) {
    return CALL(ResumeThread, fixture.thread);
}

#define SUSPENDED .set_up = suspend_and_find_frame, .tear_down = resume

/* Defines the getter and the setter of one primitive type. */
#define PRIMITIVE_LOCAL(Kind, Type, slot)                                                          \
    INLINED bool holds_##Type(JNIEnv *jni, Type expected) {                                        \
        Type value = 0;                                                                            \
        return CALL(GetLocal##Kind, fixture.thread, depth, slot, &value) && value == expected;     \
    }                                                                                              \
    static bool changed_##Type(JNIEnv *jni) {                                                      \
        return holds_##Type(jni, CHANGED);                                                         \
    }                                                                                              \
    OPERATION(GetLocal##Kind, SUSPENDED) {                                                         \
        return holds_##Type(jni, HELD);                                                            \
    }                                                                                              \
    OPERATION(SetLocal##Kind, SUSPENDED, .check = changed_##Type) {                                \
        return CALL(SetLocal##Kind, fixture.thread, depth, slot, CHANGED);                         \
    }

PRIMITIVE_LOCAL(Int, jint, INT_SLOT)
PRIMITIVE_LOCAL(Long, jlong, LONG_SLOT)
PRIMITIVE_LOCAL(Float, jfloat, FLOAT_SLOT)
PRIMITIVE_LOCAL(Double, jdouble, DOUBLE_SLOT)

OPERATION(GetLocalInstance, SUSPENDED) {
    jobject value = NULL;
    return CALL(GetLocalInstance, fixture.thread, depth, &value) && value;
}

OPERATION(GetLocalObject, SUSPENDED) {
    jobject value = NULL;
    return CALL(GetLocalObject, fixture.thread, depth, OBJECT_SLOT, &value) && value;
}

static bool changed_object(JNIEnv *jni) {
    jobject value = NULL;
    return CALL(GetLocalObject, fixture.thread, depth, OBJECT_SLOT, &value) &&
           (*jni)->IsSameObject(jni, value, fixture.object);
}

OPERATION(SetLocalObject, SUSPENDED, .check = changed_object) {
    return CALL(SetLocalObject, fixture.thread, depth, OBJECT_SLOT, fixture.object);
}

/* The other breakpoints lie at the locations from 1 to `size`. */
static bool set_other_breakpoints(JNIEnv *jni) {
    bool sound = true;
    for (jlocation location = 1; sound && location <= fixture.size; location++)
        sound = CALL(SetBreakpoint, fixture.method, location);
    return sound;
}

static bool clear_other_breakpoints(JNIEnv *jni) {
    bool sound = true;
    for (jlocation location = 1; sound && location <= fixture.size; location++)
        sound = CALL(ClearBreakpoint, fixture.method, location);
    return sound;
}

/* If either half of a pair does nothing, the other half returns an error. */
OPERATION(SetBreakpoint, .set_up = set_other_breakpoints, .tear_down = clear_other_breakpoints) {
    return CALL(SetBreakpoint, fixture.method, 0) && CALL(ClearBreakpoint, fixture.method, 0);
}

OPERATION(SetFieldAccessWatch) {
    return CALL(SetFieldAccessWatch, fixture.class, fixture.field) &&
           CALL(ClearFieldAccessWatch, fixture.class, fixture.field);
}

OPERATION(SetFieldModificationWatch) {
    return CALL(SetFieldModificationWatch, fixture.class, fixture.field) &&
           CALL(ClearFieldModificationWatch, fixture.class, fixture.field);
}
