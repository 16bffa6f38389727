#include "session.h"

#include "challenge/challenge.h"
#include "outputs.h"
#include "paint/paint_file.h"
#include "precedence/sorter.h"

enum { LARGEST_SIDE = 1024 };

static bool parse_side(const char *text, int *side)
{
    gint64 value = 0;
    bool valid = g_ascii_string_to_signed(text, 10, 1, LARGEST_SIDE, &value, NULL);
    *side = (int)value;
    return valid;
}

static bool parse_size(const char *text, Point *size, GError **error)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    if (g_strv_length(sides) == 2 && parse_side(sides[0], &size->x) &&
        parse_side(sides[1], &size->y))
        return true;
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION,
                "--paint takes a size from 1x1 to %dx%d, not '%s'; to paint on a file, open it and "
                "press d",
                LARGEST_SIDE, LARGEST_SIDE, text);
    return false;
}

static const RepselPicture *picture_of(const Session *session)
{
    return &session->painter->brush.canvas->picture;
}

/* Tries the options on the blank picture, so that nothing is painted in vain. */
static bool open_blank(Session *session, GError **error)
{
    const Arguments *arguments = session->arguments;
    Point size = {};
    if (arguments->operands->len && !parse_size(arguments->operands->pdata[0], &size, error))
        return false;
    if (arguments->subset || arguments->challenge) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "--%s needs a file, not --paint",
                    arguments->subset ? "subset" : "challenge");
        return false;
    }
    session->painter = painter_new_blank(size);
    g_autoptr(RepselTask) task = paint_file_task(picture_of(session), error);
    if (!task || !outputs_check(task, arguments, error))
        return false;
    g_autoptr(Explorer) trial = explorer_new(task, &arguments->engine, error);
    return trial;
}

static bool open_file(Session *session, GError **error)
{
    if (session->request->is_problem)
        return (session->lab = request_open_lab(session->request, error));
    Job *job = session->job = job_open(session->arguments, error);
    if (job && job->log)
        session->explorer = explorer_new_recorded(job->task, &job->options, job->log);
    else if (job)
        session->explorer = explorer_new(job->task, &job->options, error);
    return session->explorer;
}

Session *session_new(Request *request, GError **error)
{
    g_autoptr(Session) session = g_new(Session, 1);
    *session = (Session){.request = request, .arguments = request->arguments};
    bool opened =
        request->lesson || (request->arguments->paint ? open_blank : open_file)(session, error);
    return opened ? g_steal_pointer(&session) : NULL;
}

static void drop_run(Session *session)
{
    g_clear_pointer(&session->explorer, explorer_free);
    g_clear_pointer(&session->painted, repsel_task_free);
}

void session_free(Session *session)
{
    drop_run(session);
    g_clear_pointer(&session->painter, painter_free);
    g_clear_pointer(&session->job, job_close);
    g_clear_pointer(&session->lab, lab_free);
    request_free(session->request);
    g_free(session);
}

const RepselPicture *session_unsaved(const Session *session)
{
    bool unsaved = session->painter && canvas_is_unsaved(session->painter->brush.canvas);
    return unsaved ? picture_of(session) : NULL;
}

/* The explorer is a new one, so that nothing of the old task stays behind. */
static bool solve_painting(Session *session)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselTask) task = paint_file_task(picture_of(session), &error);
    Explorer *explorer = task ? explorer_new(task, &session->arguments->engine, &error) : NULL;
    if (!explorer) {
        painter_notify(session->painter, error->message);
        return false;
    }
    drop_run(session);
    session->painted = g_steal_pointer(&task);
    session->explorer = explorer;
    player_start(explorer->player);
    player_go_to(explorer->player, STEP_LAST);
    return true;
}

/* LEAVE_NOT stands for the explorer. */
static Leave paint(Session *session, Terminal *terminal, const char *parent)
{
    if (!session->painter)
        session->painter = painter_new(session->job->task->data, session->job->task->path);
    Painter *painter = session->painter;
    for (;;) {
        Leave leave = painter_run(painter, terminal);
        if (leave != LEAVE_BACK || painter->errand == PAINT_ABANDON)
            return leave;
        if (painter->errand == PAINT_SOLVE) {
            if (solve_painting(session))
                return LEAVE_NOT;
        } else if (session->explorer) {
            explorer_notify(session->explorer,
                            "This is the run as you left it; d returns to the paint.");
            return LEAVE_NOT;
        } else if (parent) {
            painter_leave(painter, LEAVE_BACK);
        } else {
            painter_notify(painter, "There is no run to go back to. Enter solves; q quits.");
        }
    }
}

/* LEAVE_NOT stands for paint mode, which also asks about paint that would be lost. */
static Leave explore(Session *session, Terminal *terminal, const char *parent)
{
    Explorer *explorer = session->explorer;
    explorer->parent = parent;
    Leave leave = explorer_run(explorer, terminal);
    if (explorer->painting)
        return LEAVE_NOT;
    if (leave == LEAVE_INTERRUPTED || !session_unsaved(session))
        return leave;
    painter_leave(session->painter, leave);
    return LEAVE_NOT;
}

Leave session_run(Session *session, Terminal *terminal, const char *parent)
{
    if (session->request->lesson)
        return lesson_run(session->request->lesson, terminal, &session->completed);
    if (session->lab)
        return sorter_run(session->lab, session->arguments->engine.seed, terminal, parent);
    if (session->arguments->challenge) {
        Leave leave = challenge_run(session->explorer->task, &session->explorer->options, terminal);
        /* With no menu to go back to, Esc leads to the explorer. */
        if (leave != LEAVE_BACK || parent) {
            drop_run(session);
            return leave;
        }
    }
    if (session->explorer)
        player_start(session->explorer->player);
    Leave leave = LEAVE_NOT;
    while (!leave) {
        if (session->explorer)
            leave = explore(session, terminal, parent);
        if (!leave)
            leave = paint(session, terminal, parent);
    }
    /* The run may have ended behind the paint. */
    if (session->explorer)
        player_update(session->explorer->player);
    return leave;
}
