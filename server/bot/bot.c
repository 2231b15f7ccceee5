#include "server/bot/bot.h"

bool bot_chore(const Chores *chores G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return true;
}
