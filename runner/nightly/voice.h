/* What `track` says. Cron mails any output, so a quiet night says only what someone must act on. */
#pragma once

#include "runner/commands/options.h"
#include "runner/service/client.h"

/* Decides whether to be quiet. If so, whatever g_printerr gets is dropped until voice_end. */
void voice_begin(const Options *given);
void voice_end(void);
bool voice_is_quiet(void);

/* Says, quiet or not, that something failed. `what` may be NULL. */
void voice_complain(const char *what, const GError *problem);

/* Tells of a stored run. When quiet, only if it is news of a regression or a failure, and then with
 * its report. */
void voice_announce(const Options *options, const Client *client, const char *document,
                    const json_t *receipt);

/* Tells, quiet or not, of the alerts in the reply to a check-in, which may be NULL. */
void voice_relay(const Options *options, const Client *client, const Run *labels,
                 const json_t *reply);
