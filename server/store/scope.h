/* The series that are measured together: those of one branch, machine and configuration. */
#pragma once

#include "server/database/query.h"

/* Borrows its texts. */
typedef struct {
    Connection *connection;
    gint64 project_id;
    gint64 branch_id;
    const char *machine;
    const char *configuration;
} Scope;

/* The first three parameters of a query about a scope. */
#define SCOPE(scope) NUMBER((scope)->branch_id), (scope)->machine, (scope)->configuration

/* Sets the two ids, and creates the project and the branch if need be. Until the transaction ends,
 * nobody else changes the project's revisions, points or alerts. */
bool scope_lock(Scope *scope, const char *project, const char *branch, GError **error);

/* Asks for the scope's histories to be searched for steps. */
bool scope_ask_for_scan(const Scope *scope, GError **error);
