/* Functions on classes, their fields and their loaders. The classes come from ClassMaker. */
#include "agents/operations/getters.h"

#include <classfile_constants.h>

enum { JAVA_5 = 49 };

GETS(GetClassStatus, jint, (answer & JVMTI_CLASS_STATUS_INITIALIZED) != 0, fixture.class)
GETS(GetClassModifiers, jint, (answer & JVM_ACC_PUBLIC) != 0, fixture.class)
GETS(GetClassLoader, jobject, answer != NULL, fixture.class)
GETS_VALUE(IsInterface, jboolean, false, fixture.class)
GETS_VALUE(IsArrayClass, jboolean, false, fixture.class)
GETS_VALUE(IsModifiableClass, jboolean, true, fixture.class)
GETS_TEXT(GetSourceFileName, 'M', fixture.class)
GETS_TEXT(GetSourceDebugExtension, 'S', fixture.class)
GETS_ARRAY(GetImplementedInterfaces, jclass, count == 1, fixture.class)
GETS_ARRAY(GetClassMethods, jmethodID, count == fixture.size, fixture.class)
GETS_ARRAY(GetClassFields, jfieldID, count == fixture.size, fixture.class)

OPERATION(GetClassSignature) {
    char *signature = NULL;
    return CALL(GetClassSignature, fixture.class, &signature, NULL) &&
           getters_release_text(jni, signature, 'L');
}

OPERATION(GetClassVersionNumbers) {
    jint minor = 0;
    jint major = 0;
    return CALL(GetClassVersionNumbers, fixture.class, &minor, &major) && major == JAVA_5;
}

OPERATION(GetConstantPool) {
    jint constants = 0;
    jint length = 0;
    unsigned char *bytes = NULL;
    return CALL(GetConstantPool, fixture.class, &constants, &length, &bytes) &&
           constants > fixture.size && RELEASE(bytes);
}

GETS(GetFieldDeclaringClass, jclass, answer != NULL, fixture.class, fixture.field)
GETS_VALUE(GetFieldModifiers, jint, JVM_ACC_PUBLIC, fixture.class, fixture.field)
GETS_VALUE(IsFieldSynthetic, jboolean, false, fixture.class, fixture.field)

OPERATION(GetFieldName) {
    char *name = NULL;
    char *signature = NULL;
    return CALL(GetFieldName, fixture.class, fixture.field, &name, &signature, NULL) &&
           getters_release_text(jni, name, 'f') && RELEASE(signature);
}

GETS_REFERENCES(GetLoadedClasses, jclass, count > fixture.size)
GETS_REFERENCES(GetClassLoaderClasses, jclass, count >= fixture.size, fixture.object)

/* SearchPath checks that the jar's class can then be loaded. */
OPERATION(AddToBootstrapClassLoaderSearch) {
    return CALL(AddToBootstrapClassLoaderSearch, fixture.text);
}

OPERATION(AddToSystemClassLoaderSearch) {
    return CALL(AddToSystemClassLoaderSearch, fixture.text);
}
