/* tiperf-server: finds the command, reads its options, and reports its failure once. */
#include "core/command_line.h"
#include "core/run/secrets.h"
#include "core/verdict/comparison.h"
#include "server/commands/command.h"
#include "server/commands/storage.h"

#include <locale.h>
#include <malloc.h>
#include <stdio.h>

static const Command *const commands[] = {
    &command_serve,       &command_token_create,   &command_token_list,     &command_token_revoke,
    &command_project_set, &command_project_export, &command_project_import, &command_forge_set,
    &command_forge_show,  &command_forge_remove,   &command_backup,         &command_restore,
    &command_routes,
};

static char *synopsis(const Command *command) {
    return g_strjoin(" ", command->words, command->operand, NULL);
}

static void print_help(FILE *stream) {
    fputs("Usage: tiperf-server COMMAND [OPTION...]\n\n"
          "Stores tiperf's runs in PostgreSQL, judges them, and serves alerts and series.\n\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *usage = synopsis(commands[i]);
        fprintf(stream, "  %-22s %s\n", usage, commands[i]->summary);
    }
    fputs("\nCOMMAND --help lists a command's options, and --version prints the version.\n",
          stream);
}

/* How many of `arguments` spell the command's words: all of them, or 0. */
static guint match(const Command *command, char **arguments) {
    g_auto(GStrv) words = g_strsplit(command->words, " ", -1);
    guint count = 0;
    for (; words[count]; count++)
        if (g_strcmp0(words[count], arguments[count]) != 0)
            return 0;
    return count;
}

/* `given` begins with the command's last word. */
static bool run(const Command *command, char **given, GError **error) {
    g_autofree char *program = g_strconcat("tiperf-server ", command->words, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operand);
    g_option_context_set_summary(context, command->summary);
    if (command->options)
        g_option_context_add_main_entries(context, command->options, NULL);
    if (command->uses_storage)
        g_option_context_add_main_entries(context, storage_options, NULL);
    g_auto(GStrv) arguments = g_strdupv(given);
    g_autoptr(GError) problem = NULL;
    if (!g_option_context_parse_strv(context, &arguments, &problem))
        return error_set(error, ERROR_INPUT, "%s; see `%s --help`", problem->message, program);
    if (g_strv_length(arguments) != (command->operand ? 2 : 1)) {
        g_autofree char *usage = synopsis(command);
        return error_set(error, ERROR_INPUT, "usage: tiperf-server %s [OPTION...]", usage);
    }
    return command->run(arguments[1], error);
}

static bool is_among(char **arguments, const char *option) {
    return g_strv_contains((const char *const *)arguments, option);
}

int main(int argc, char **listed) {
    g_auto(GStrv) argv = command_line_take(listed);
    setlocale(LC_CTYPE, "");
    /* Left alone, each of malloc's arenas keeps as much as the largest request that it has served.
     */
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        guint words = match(commands[i], argv + 1);
        if (!words)
            continue;
        g_autoptr(GError) error = NULL;
        if (run(commands[i], argv + words, &error))
            return STATUS_OK;
        g_autofree char *message = secrets_remove(error->message);
        fprintf(stderr, "tiperf-server: %s\n", message);
        return g_error_matches(error, TIPERF_ERROR, ERROR_INPUT) ? STATUS_USAGE : STATUS_INCOMPLETE;
    }
    if (is_among(argv, "--version")) {
        puts("tiperf-server " TIPERF_VERSION);
        return STATUS_OK;
    }
    bool asked = is_among(argv, "--help") || is_among(argv, "-h");
    if (!asked && argc > 1)
        fputs("tiperf-server: there is no such command\n\n", stderr);
    print_help(asked ? stdout : stderr);
    return asked ? STATUS_OK : STATUS_USAGE;
}
