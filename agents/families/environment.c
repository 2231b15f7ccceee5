/* Functions on the environment and the VM as a whole. */
#include "agents/operations/getters.h"

GETS(GetVersionNumber, jint, answer >= JVMTI_VERSION_1_2)
GETS(GetAvailableProcessors, jint, answer > 0)
GETS(GetTime, jlong, answer != 0)
GETS(GetTimerInfo, jvmtiTimerInfo, answer.max_value != 0)
GETS(GetPotentialCapabilities, jvmtiCapabilities, answer.can_get_bytecodes)
GETS_VALUE(GetPhase, jvmtiPhase, JVMTI_PHASE_LIVE)
GETS_VALUE(GetJLocationFormat, jvmtiJlocationFormat, JVMTI_JLOCATION_JVMBCI)
GETS_TEXT(GetErrorName, 'J', JVMTI_ERROR_INVALID_THREAD)
GETS_TEXT(GetSystemProperty, '/', "java.home")
GETS(Allocate, unsigned char *, RELEASE(answer), 64)
GETS(GetJNIFunctionTable, jniNativeInterface *, answer && answer->GetVersion && RELEASE(answer))

static bool release_names(JNIEnv *jni, jint count, char **names) {
    bool sound = count > 0;
    for (jint i = 0; sound && i < count; i++)
        sound = RELEASE(names[i]);
    return sound;
}

GETS_ARRAY(GetSystemProperties, char *, release_names(jni, count, answer))

INLINED bool store(JNIEnv *jni) {
    return CALL(SetEnvironmentLocalStorage, &fixture);
}

INLINED bool is_stored(JNIEnv *jni) {
    void *data = NULL;
    return CALL(GetEnvironmentLocalStorage, &data) && data == &fixture;
}

static bool erase(JNIEnv *jni) {
    return CALL(SetEnvironmentLocalStorage, NULL);
}

OPERATION(GetEnvironmentLocalStorage, .set_up = store, .tear_down = erase) {
    return is_stored(jni);
}

OPERATION(SetEnvironmentLocalStorage, .check = is_stored, .tear_down = erase) {
    return store(jni);
}

/* A capability that changes nothing else in the VM. */
static const jvmtiCapabilities harmless = {.can_get_synthetic_attribute = 1};

INLINED bool holds_harmless(JNIEnv *jni, bool expected) {
    jvmtiCapabilities held = {.can_get_synthetic_attribute = !expected};
    return CALL(GetCapabilities, &held) && held.can_get_synthetic_attribute == expected;
}

OPERATION(GetCapabilities) {
    return holds_harmless(jni, false);
}

static bool capability_comes_and_goes(JNIEnv *jni) {
    return CALL(AddCapabilities, &harmless) && holds_harmless(jni, true) &&
           CALL(RelinquishCapabilities, &harmless) && holds_harmless(jni, false);
}

OPERATION(AddCapabilities, .set_up = capability_comes_and_goes) {
    return CALL(AddCapabilities, &harmless) && CALL(RelinquishCapabilities, &harmless);
}

/* The VM lists a disposed environment until a collection, and walks that list in each disposal. */
OPERATION(DisposeEnvironment, .meters_itself = true) {
    bool sound = true;
    for (jint i = 0; sound && i < fixture.size; i++) {
        jvmtiEnv *doomed = NULL;
        if (!operation_new_environment(jni, &doomed))
            return false;
        meter_start();
        jvmtiError error = (*doomed)->DisposeEnvironment(doomed);
        meter_stop();
        sound = agent_check(jni, "DisposeEnvironment", error);
    }
    return sound && CALL(ForceGarbageCollection);
}

OPERATION(SetVerboseFlag) {
    return CALL(SetVerboseFlag, JVMTI_VERBOSE_JNI, false);
}

OPERATION(SetHeapSamplingInterval, .since = 11) {
    enum { DEFAULT_INTERVAL = 512 << 10 };
    return CALL(SetHeapSamplingInterval, DEFAULT_INTERVAL);
}

/* Both are the VM's copies, since its table may be longer than the build's jni.h says. */
static jniNativeInterface *plain_table;
static jniNativeInterface *marked_table;

static jint JNICALL marked_version(UNUSED JNIEnv *jni) {
    return 0;
}

static bool copy_tables(JNIEnv *jni) {
    plain_table = marked_table = NULL;
    if (!CALL(GetJNIFunctionTable, &plain_table) || !CALL(GetJNIFunctionTable, &marked_table) ||
        !marked_table)
        return false;
    marked_table->GetVersion = marked_version;
    return true;
}

static bool release_tables(JNIEnv *jni) {
    return RELEASE(plain_table) && RELEASE(marked_table);
}

OPERATION(SetJNIFunctionTable, .set_up = copy_tables, .tear_down = release_tables) {
    bool marked = CALL(SetJNIFunctionTable, marked_table) && (*jni)->GetVersion(jni) == 0;
    return CALL(SetJNIFunctionTable, plain_table) && marked;
}

/* NativePrefix checks that a prefixed method then links to one of these. */
NATIVE(void, NativePrefix_linkedByOne) {}
NATIVE(void, NativePrefix_linkedByList) {}

static bool clear_prefixes(JNIEnv *jni) {
    return CALL(SetNativeMethodPrefix, NULL);
}

OPERATION(SetNativeMethodPrefix, .tear_down = clear_prefixes) {
    return CALL(SetNativeMethodPrefix, "inner_");
}

OPERATION(SetNativeMethodPrefixes, .tear_down = clear_prefixes) {
    static char *prefixes[] = {"inner_", "outer_"};
    return CALL(SetNativeMethodPrefixes, COUNT_OF(prefixes), prefixes);
}

/* The loop alone: what the harness adds to every operation. */
OPERATION(Nothing) {
    __asm__ volatile("");
    return true;
}
