#include "runner/measure/debugger.h"

#include <glib.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define HANDSHAKE "JDWP-Handshake"

static void *greet_and_ignore(void *data) {
    int connection = GPOINTER_TO_INT(data);
    char ignored[4096];
    send(connection, HANDSHAKE, strlen(HANDSHAKE), MSG_NOSIGNAL);
    while (read(connection, ignored, sizeof ignored) > 0)
        continue;
    close(connection);
    return NULL;
}

static void *accept_jvms(void *listener) {
    for (int connection;
         (connection = accept4(GPOINTER_TO_INT(listener), NULL, NULL, SOCK_CLOEXEC)) >= 0;)
        g_thread_unref(g_thread_new("jdwp", greet_and_ignore, GINT_TO_POINTER(connection)));
    return NULL;
}

const char *debugger_address(void) {
    static char text[32];
    if (*text)
        return text;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (bind(listener, &address, length) == 0 && listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, &address, &length) == 0)
        g_thread_unref(g_thread_new("jdwp", accept_jvms, GINT_TO_POINTER(listener)));
    g_snprintf(text, sizeof text, "127.0.0.1:%d", ntohs(address.sin_port));
    return text;
}
