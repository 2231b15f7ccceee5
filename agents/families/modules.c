/* Functions on modules. The fixture's object is a named module, and its item is another. */
#include "agents/operations/getters.h"

/* Not rows, since a table that ends before these functions must never be called. */
OPERATION(GetAllModules, .since = 9) {
    jint count = 0;
    jobject *modules = NULL;
    return IN_OWN_FRAME(CALL(GetAllModules, &count, &modules) && count > fixture.size &&
                        RELEASE(modules));
}

OPERATION(GetNamedModule, .since = 9) {
    jobject module = NULL;
    return CALL(GetNamedModule, NULL, "java/lang", &module) && module;
}

OPERATION(IsModifiableModule, .since = 9) {
    jboolean modifiable = false;
    return CALL(IsModifiableModule, fixture.object, &modifiable) && modifiable;
}

/* ModuleChange checks what these did. */
OPERATION(AddModuleReads, .since = 9) {
    return CALL(AddModuleReads, fixture.object, fixture.items[0]);
}

OPERATION(AddModuleExports, .since = 9) {
    return CALL(AddModuleExports, fixture.object, fixture.text, fixture.items[0]);
}

OPERATION(AddModuleOpens, .since = 9) {
    return CALL(AddModuleOpens, fixture.object, fixture.text, fixture.items[0]);
}

OPERATION(AddModuleUses, .since = 9) {
    return CALL(AddModuleUses, fixture.object, fixture.class);
}

OPERATION(AddModuleProvides, .since = 9) {
    return CALL(AddModuleProvides, fixture.object, fixture.class, fixture.items[1]);
}
