/* The runner's end of a fork's protocol: a packet, and the file of samples that `profile` leaves.
 */
#include "runner/measure/jvm.c" // NOLINT(bugprone-suspicious-include): no JVM would send these.
#include "runner/profile/samples.h"
#include "tests/fuzz/fuzz.h"

static bool try_packet(const char *text, size_t length) {
    int ends[2];
    g_assert_true(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0);
    setsockopt(ends[0], SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int));
    g_assert_true(send(ends[1], text, MIN(length, 2 * MAX_PACKET_BYTES), 0) > 0);
    Jvm jvm = {.channel = ends[0], .owes_reply = true};
    jvm_await((Jvm *[]){&jvm}, 1, 1);
    close(ends[0]);
    close(ends[1]);
    g_autofree char *reason = jvm.reply.reason;
    g_assert_true(jvm.reply.kind == REPLY_OK || g_utf8_validate(reason, -1, NULL));
    g_assert_true(isfinite(jvm.reply.numbers[0] + jvm.reply.numbers[1]));
    return jvm.reply.kind == REPLY_OK;
}

static bool try_samples(const char *text, size_t length, GError **error) {
    /* A frame can name a file, which is then opened. */
    g_autofree char *lines = g_strdelimit(g_strndup(text, length), "/", '_');
    g_autoptr(SampleReader) reader = samples_reader_new(NULL);
    g_autoptr(Profile) profile = profile_new(0, false);
    if (!samples_read(reader, lines, 100, length % 2, profile->head, error))
        return false;
    g_assert_cmpuint(profile->head->stacks->len, <=, FOLDED_MAX_STACKS);
    for (guint i = 0; i < profile->head->stacks->len; i++) {
        const FoldedStack *stack = profile->head->stacks->pdata[i];
        g_assert_true(*folded_leaf(stack->frames) && g_utf8_validate(stack->frames, -1, NULL));
        g_assert_cmpuint(strlen(stack->frames), <=, RECORD_MAX_TEXT_BYTES);
        g_assert_true(stack->cost >= 0 && stack->cost <= 100.001);
    }
    return true;
}

bool fuzz_try(const char *text, size_t length, GError **error) {
    return (length && try_packet(text, length)) || try_samples(text, length, error);
}
