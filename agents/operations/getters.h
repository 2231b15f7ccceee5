/* Getters as table rows. Each row defines the operation that is named after its function. The last
 * arguments are the function's own, up to those through which it answers. */
#pragma once

#include "agents/operations/operation.h"

/* Answers with a number, which starts out wrong so that silence is noticed. */
#define GETS_VALUE(function, Type, expected, ...)                                                  \
    OPERATION(function) {                                                                          \
        Type answer = (Type) !(expected);                                                          \
        return CALL(function, ##__VA_ARGS__, &answer) && answer == (expected);                     \
    }

/* Answers with something of which `sound` holds, and does not hold while `answer` is all zeros. */
#define GETS(function, Type, sound, ...)                                                           \
    OPERATION(function) {                                                                          \
        Type answer = {0};                                                                         \
        return CALL(function, ##__VA_ARGS__, &answer) && (sound);                                  \
    }

/* Deallocates a string. False unless it began with `initial`. */
INLINED bool getters_release_text(JNIEnv *jni, char *text, char initial) {
    return text && *text == initial && CALL(Deallocate, (unsigned char *)text);
}

#define GETS_TEXT(function, initial, ...)                                                          \
    GETS(function, char *, getters_release_text(jni, answer, initial), __VA_ARGS__)

/* Answers with a count and an array, of which `sound` holds. */
#define GETS_ARRAY(function, Element, sound, ...)                                                  \
    OPERATION(function) {                                                                          \
        jint count = 0;                                                                            \
        __typeof__(Element) *answer = NULL;                                                        \
        return CALL(function, ##__VA_ARGS__, &count, &answer) && (sound) && RELEASE(answer);       \
    }

/* Evaluates `sound` in a local frame of its own, for a call that returns many references. */
#define IN_OWN_FRAME(sound) ((*jni)->PushLocalFrame(jni, 1) == 0 && getters_pop_frame(jni, sound))

INLINED bool getters_pop_frame(JNIEnv *jni, bool sound) {
    (*jni)->PopLocalFrame(jni, NULL);
    return sound;
}

/* The same as GETS_ARRAY, where the elements hold references. */
#define GETS_REFERENCES(function, Element, sound, ...)                                             \
    OPERATION(function) {                                                                          \
        jint count = 0;                                                                            \
        __typeof__(Element) *answer = NULL;                                                        \
        return IN_OWN_FRAME(CALL(function, ##__VA_ARGS__, &count, &answer) && (sound) &&           \
                            RELEASE(answer));                                                      \
    }
