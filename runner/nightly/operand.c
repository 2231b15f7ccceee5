#include "runner/nightly/operand.h"

#include "runner/git/address.h"
#include "runner/jdk/source.h"

#include <string.h>

enum { SHORT_HASH_LENGTH = 12 };

bool operand_is_vendors(const char *operand) {
    return conda_source.claims(operand) || temurin_source.claims(operand);
}

bool operand_is_download(const char *operand) {
    return !address_is_operand(operand) &&
           (operand_is_vendors(operand) || url_source.claims(operand));
}

bool operand_is_commit(const char *ref) {
    return g_regex_match_simple("^[0-9a-f]{40}\\z", ref, G_REGEX_RAW, 0);
}

const char *operand_ref(const char *operand) {
    const char *mark = address_is_operand(operand) ? strchr(operand, '#') : NULL;
    return mark ? mark + 1 : NULL;
}

char *operand_with_ref(const char *operand, const char *ref) {
    return g_strdup_printf("%.*s#%s", (int)strcspn(operand, "#"), operand, ref);
}

const char *operand_content(const Subject *subject) {
    /* The agent under test is loaded last. */
    const GPtrArray *agents = subject->agents;
    return subject->agent && agents->len ? agents->pdata[agents->len - 1] : subject->build;
}

char *operand_long_name(const char *name, const Subject *subject) {
    return g_strdup_printf("%.150s-%.*s", name, SHORT_HASH_LENGTH, operand_content(subject));
}
