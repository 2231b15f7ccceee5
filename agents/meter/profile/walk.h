/* Walks the stack of a thread that a signal has interrupted. */
#pragma once

#include "agents/meter/profile/vm.h"

#include <ucontext.h>

enum { WALK_MAX_FRAMES = 48 };

typedef enum {
    FRAME_NATIVE,      /* `address` lies in the function */
    FRAME_STUB,        /* `address` is its name */
    FRAME_COMPILED,    /* `address` is the VM's Method */
    FRAME_INTERPRETED, /* the same */
} FrameKind;

typedef struct {
    FrameKind kind;
    uintptr_t address;
} Frame;

/* From the leaf to the nearest call from native code into Java. */
typedef struct {
    int depth;
    Frame frames[WALK_MAX_FRAMES];
} Stack;

/* Does what a signal handler may not: call it once before walk_stack(). */
void walk_open(void);

/* Fills an empty stack. */
void walk_stack(const ucontext_t *context, Stack *stack);
