/* Passes the terminal back and forth between the explorer and paint mode. */
#pragma once

#include "explorer.h"
#include "job.h"
#include "paint.h"

typedef struct {
    const Arguments *arguments;
    Job *job;            /* NULL if no file was named */
    RepselTask *painted; /* the picture that was last solved, or NULL */
    Explorer *explorer;  /* of that task, or else of the job's; NULL if there is neither */
    Painter *painter;    /* made when first needed, and kept for its history */
} Session;

/* Fails on anything that is wrong with the arguments. */
Session *session_new(const Arguments *arguments, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* True if the user quit; false if the terminal went away or `interrupted` was set. */
bool session_run(Session *session, Terminal *terminal);

/* The picture, if it has paint that is in no file; otherwise NULL. */
const RepselPicture *session_unsaved(const Session *session);
