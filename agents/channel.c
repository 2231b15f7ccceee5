/* The fork's private line to the runner. Standard output belongs to the JVM and its agents. */
#include "agents/agent.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A packet socket: one read is one command, and one write is one reply. */
enum { CHANNEL = 3, MAX_PACKET_BYTES = 1024 };

NATIVE(jint, Harness_open) {
    fcntl(CHANNEL, F_SETFD, FD_CLOEXEC);
    return (jint)syscall(SYS_gettid);
}

NATIVE(jstring, Harness_receive) {
    char command[MAX_PACKET_BYTES];
    ssize_t length = TEMP_FAILURE_RETRY(read(CHANNEL, command, sizeof command - 1));
    if (length <= 0)
        return NULL;
    command[length] = '\0';
    return (*jni)->NewStringUTF(jni, command);
}

NATIVE(void, Harness_send, jbyteArray reply) {
    jbyte bytes[MAX_PACKET_BYTES];
    jsize length = (*jni)->GetArrayLength(jni, reply);
    length = length < MAX_PACKET_BYTES ? length : MAX_PACKET_BYTES;
    (*jni)->GetByteArrayRegion(jni, reply, 0, length, bytes);
    if (TEMP_FAILURE_RETRY(write(CHANNEL, bytes, (size_t)length)) < 0)
        agent_fail(jni, "the runner has gone");
}
