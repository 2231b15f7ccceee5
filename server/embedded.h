/* The SQL, the pages and the API's description, which the build puts inside the program. */
#pragma once

typedef struct {
    const char *path; /* such as "sql/queries/runs/list.sql" */
    const char *text;
} Embedded;

/* Ends with a NULL path. The files of one folder are in the order of their names. */
extern const Embedded embedded_files[];

/* The file must exist. */
const char *embedded_text(const char *path);
