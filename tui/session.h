/* One thing that the user has opened: a lesson, a problem, or a task, for which the terminal passes
 * back and forth between the explorer and paint mode. */
#pragma once

#include "explorer.h"
#include "job.h"
#include "paint/paint.h"
#include "request.h"

typedef struct {
    Request *request;
    const Arguments *arguments; /* the request's */
    Job *job;                   /* NULL if no file was named */
    Lab *lab;                   /* if the file is a problem */
    RepselTask *painted;        /* the picture that was last solved, or NULL */
    Explorer *explorer;         /* of that task, or else of the job's; NULL if there is neither */
    Painter *painter;           /* made when first needed, and kept for its history */
    bool completed;             /* the lesson was followed to its end */
} Session;

/* Takes over the request, and fails on anything that is wrong with it. Starts no thread. */
Session *session_new(Request *request, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Call it once. `parent` names the screen that Esc leads back to, or is NULL. */
Leave session_run(Session *session, Terminal *terminal, const char *parent);

/* The picture, if it has paint that is in no file; otherwise NULL. */
const RepselPicture *session_unsaved(const Session *session);
