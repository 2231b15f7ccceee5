#include "agents/meter/profile/walk.h"

#include "agents/meter/profile/code.h"

#include <unwind.h>

typedef struct {
    uintptr_t pc, sp, fp;
} Place;

#ifdef __x86_64__
enum { DWARF_FRAME_POINTER = 6 };

static Place place_of(const mcontext_t *machine) {
    return (Place){machine->gregs[REG_RIP], machine->gregs[REG_RSP], machine->gregs[REG_RBP]};
}

static Place frameless_caller(const mcontext_t *machine) {
    Place place = place_of(machine);
    return (Place){vm_word(place.sp), place.sp + sizeof place.pc, place.fp};
}
#else
enum { DWARF_FRAME_POINTER = 29, LINK_REGISTER = 30 };

static Place place_of(const mcontext_t *machine) {
    return (Place){machine->pc, machine->sp, machine->regs[DWARF_FRAME_POINTER]};
}

static Place frameless_caller(const mcontext_t *machine) {
    return (Place){machine->regs[LINK_REGISTER], machine->sp, machine->regs[DWARF_FRAME_POINTER]};
}
#endif

/* Where an interpreted frame keeps these, in bytes below its frame pointer, on both processors. */
enum { CALLER_SP_SLOT = 8, METHOD_SLOT = 24, LINK_BYTES = 16 };

typedef struct {
    Stack *stack;
    Place place; /* the interrupted instruction, and later the first frame of generated code */
} Walk;

static bool push(Stack *stack, FrameKind kind, uintptr_t address) {
    if (stack->depth < WALK_MAX_FRAMES)
        stack->frames[stack->depth++] = (Frame){kind, address};
    return stack->depth < WALK_MAX_FRAMES;
}

static _Unwind_Reason_Code visit_native(struct _Unwind_Context *frame, void *data) {
    Walk *walk = data;
    uintptr_t pc = _Unwind_GetIP(frame);
    bool leaf = walk->stack->depth == 0;
    if (leaf && pc != walk->place.pc)
        return _URC_NO_REASON; /* still in the signal handler */
    if (code_at(pc).name) {
        walk->place = (Place){pc, _Unwind_GetCFA(frame), _Unwind_GetGR(frame, DWARF_FRAME_POINTER)};
        return _URC_END_OF_STACK;
    }
    /* A return address may lie just past the end of the function that made the call. */
    return pc && push(walk->stack, FRAME_NATIVE, pc - !leaf) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* Every frame ends with its caller's frame pointer and the return address. */
static Place caller_above(uintptr_t frame_end) {
    uintptr_t link[2];
    vm_read(frame_end - LINK_BYTES, link, sizeof link);
    return (Place){link[1], frame_end, link[0]};
}

static Place caller_of(Place place, Code code) {
    if (code.frame_words > 0)
        return caller_above(place.sp + code.frame_words * sizeof(uintptr_t));
    Place caller = caller_above(place.fp + LINK_BYTES);
    if (code.interpreter)
        caller.sp = vm_word(place.fp - CALLER_SP_SLOT);
    return caller;
}

static bool push_generated(Stack *stack, Place place, Code code) {
    if (code.interpreter)
        return push(stack, FRAME_INTERPRETED, vm_word(place.fp - METHOD_SLOT));
    return code.method ? push(stack, FRAME_COMPILED, code.method)
                       : push(stack, FRAME_STUB, code.name);
}

void walk_stack(const ucontext_t *context, Stack *stack) {
    Walk walk = {stack, place_of(&context->uc_mcontext)};
    if (!code_at(walk.place.pc).name)
        _Unwind_Backtrace(visit_native, &walk);
    Place place = walk.place;
    for (Code code = code_at(place.pc); code.name && push_generated(stack, place, code);) {
        place = caller_of(place, code);
        code = code_at(place.pc);
        /* The leaf may have no frame: not yet, no longer, or never. */
        if (!code.name && stack->depth == 1) {
            place = frameless_caller(&context->uc_mcontext);
            code = code_at(place.pc);
        }
    }
}

static _Unwind_Reason_Code visit_nothing(UNUSED struct _Unwind_Context *frame, UNUSED void *data) {
    return _URC_END_OF_STACK;
}

void walk_open(void) {
    code_open();
    /* The unwinder sets itself up, under a lock, when it is first used. */
    _Unwind_Backtrace(visit_nothing, NULL);
}
