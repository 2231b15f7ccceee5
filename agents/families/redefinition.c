/* Redefinition of the fixture's items. Its object holds their class files, in the same order. */
#include "agents/operations/operation.h"

#include <stdlib.h>

static jvmtiClassDefinition *definitions;
static jint checked_redefinitions;

static bool free_definitions(UNUSED JNIEnv *jni) {
    for (jint i = 0; i < fixture.item_count; i++)
        free((void *)definitions[i].class_bytes);
    free(definitions);
    return true;
}

static bool copy_definitions(JNIEnv *jni) {
    checked_redefinitions = 0;
    definitions = calloc((size_t)fixture.item_count, sizeof *definitions);
    for (jint i = 0; definitions && i < fixture.item_count; i++) {
        jbyteArray class_file = (*jni)->GetObjectArrayElement(jni, fixture.object, i);
        jsize length = (*jni)->GetArrayLength(jni, class_file);
        unsigned char *bytes = malloc((size_t)length);
        if (!bytes)
            return false;
        (*jni)->GetByteArrayRegion(jni, class_file, 0, length, (jbyte *)bytes);
        (*jni)->DeleteLocalRef(jni, class_file);
        definitions[i] = (jvmtiClassDefinition){fixture.items[i], length, bytes};
    }
    return definitions != NULL;
}

/* The VM counts a class's redefinitions in its mirror, so that reflection can drop its caches. */
static bool was_redefined(JNIEnv *jni) {
    jclass last = fixture.items[fixture.item_count - 1];
    jfieldID counter =
        (*jni)->GetFieldID(jni, (*jni)->GetObjectClass(jni, last), "classRedefinedCount", "I");
    jint before = checked_redefinitions;
    checked_redefinitions = counter ? (*jni)->GetIntField(jni, last, counter) : 0;
    return checked_redefinitions > before;
}

#define REDEFINING .set_up = copy_definitions, .check = was_redefined, .tear_down = free_definitions

OPERATION(RedefineClasses, REDEFINING) {
    return CALL(RedefineClasses, fixture.item_count, definitions);
}

OPERATION(RetransformClasses, REDEFINING) {
    return CALL(RetransformClasses, fixture.item_count, fixture.items);
}
