/* Functions that walk stacks. The fixture's thread, or the current one if that is NULL, has more
 * than `size` frames. Its items are parked threads. */
#include "agents/operations/getters.h"

enum { MAX_FRAMES = 2048, TOP_FRAMES = 8, FRAMES_PER_THREAD = 32 };

static jvmtiFrameInfo frames[MAX_FRAMES];

GETS(GetFrameCount, jint, answer > fixture.size, fixture.thread)

OPERATION(GetStackTrace) {
    jint count = 0;
    return CALL(GetStackTrace, fixture.thread, 0, MAX_FRAMES, frames, &count) &&
           count > fixture.size;
}

OPERATION(GetStackTraceTop) {
    jint count = 0;
    return CALL(GetStackTrace, fixture.thread, 0, TOP_FRAMES, frames, &count) &&
           count == TOP_FRAMES;
}

OPERATION(GetFrameLocation) {
    jmethodID method = NULL;
    jlocation location = 0;
    return CALL(GetFrameLocation, fixture.thread, fixture.size, &method, &location) && method;
}

OPERATION(GetAllStackTraces) {
    jint count = 0;
    jvmtiStackInfo *stacks = NULL;
    return IN_OWN_FRAME(CALL(GetAllStackTraces, FRAMES_PER_THREAD, &stacks, &count) &&
                        count > fixture.item_count && RELEASE(stacks));
}

OPERATION(GetThreadListStackTraces) {
    jvmtiStackInfo *stacks = NULL;
    return IN_OWN_FRAME(CALL(GetThreadListStackTraces, fixture.item_count, fixture.items,
                             FRAMES_PER_THREAD, &stacks) &&
                        stacks && stacks[fixture.item_count - 1].frame_count > TOP_FRAMES &&
                        RELEASE(stacks));
}
