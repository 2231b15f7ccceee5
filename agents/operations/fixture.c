#include "agents/operations/fixture.h"

#include <stdlib.h>
#include <string.h>

Fixture fixture;

typedef struct {
    JNIEnv *jni;
    jclass base;
    jobject workload;
} Source;

static jobject member(Source source, const char *name, const char *signature) {
    JNIEnv *jni = source.jni;
    jfieldID field = (*jni)->GetFieldID(jni, source.base, name, signature);
    return (*jni)->GetObjectField(jni, source.workload, field);
}

static jobject keep(JNIEnv *jni, jobject local) {
    if (!local)
        return NULL;
    jobject global = (*jni)->NewGlobalRef(jni, local);
    (*jni)->DeleteLocalRef(jni, local);
    return global;
}

static char *copy_text(JNIEnv *jni, jstring string) {
    const char *text = (*jni)->GetStringUTFChars(jni, string, NULL);
    char *copy = strdup(text);
    (*jni)->ReleaseStringUTFChars(jni, string, text);
    return copy;
}

static bool load_items(JNIEnv *jni, jobjectArray items) {
    jint count = items ? (*jni)->GetArrayLength(jni, items) : 0;
    fixture.items = calloc((size_t)count + 1, sizeof(jobject));
    if (!fixture.items || !fixture.text)
        return agent_fail(jni, "no memory for the fixture");
    for (jint i = 0; i < count; i++)
        fixture.items[i] = keep(jni, (*jni)->GetObjectArrayElement(jni, items, i));
    fixture.item_count = count;
    return true;
}

bool fixture_load(JNIEnv *jni, jclass base, jobject workload) {
    Source source = {jni, base, workload};
    jobject method = member(source, "method", "Ljava/lang/reflect/Method;");
    jobject field = member(source, "field", "Ljava/lang/reflect/Field;");
    fixture = (Fixture){
        .size = (*jni)->GetIntField(jni, workload, (*jni)->GetFieldID(jni, base, "size", "I")),
        .class = keep(jni, member(source, "type", "Ljava/lang/Class;")),
        .method = method ? (*jni)->FromReflectedMethod(jni, method) : NULL,
        .field = field ? (*jni)->FromReflectedField(jni, field) : NULL,
        .object = keep(jni, member(source, "object", "Ljava/lang/Object;")),
        .thread = keep(jni, member(source, "thread", "Ljava/lang/Thread;")),
        .text = copy_text(jni, member(source, "text", "Ljava/lang/String;")),
    };
    return load_items(jni, member(source, "items", "[Ljava/lang/Object;"));
}

void fixture_clear(JNIEnv *jni) {
    jobject references[] = {fixture.class, fixture.object, fixture.thread};
    for (size_t i = 0; i < COUNT_OF(references); i++)
        if (references[i])
            (*jni)->DeleteGlobalRef(jni, references[i]);
    for (jint i = 0; i < fixture.item_count; i++)
        (*jni)->DeleteGlobalRef(jni, fixture.items[i]);
    free(fixture.items);
    free(fixture.text);
    fixture = (Fixture){0};
}
