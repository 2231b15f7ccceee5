/* An archive on this machine. */
#include "runner/jdk/files.h"
#include "runner/jdk/source.h"
#include "runner/jdk/unpack.h"

static bool claims(const char *operand) {
    return g_file_test(operand, G_FILE_TEST_IS_REGULAR);
}

static bool get(const char *operand, G_GNUC_UNUSED const Recipe *recipe, Jdk *jdk, GError **error) {
    jdk->source = files_resolve(operand);
    jdk->home = unpack_jdk(operand, operand, error);
    return jdk->home != NULL;
}

const Source archive_source = {claims, NULL, get};
