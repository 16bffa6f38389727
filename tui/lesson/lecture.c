#include "lecture.h"

#include "compose.h"

/* An animation takes about this long, within limits on the time of a step. */
static constexpr gint64 animation_time = 12 * G_TIME_SPAN_SECOND;
static constexpr gint64 quickest_step = 40 * G_TIME_SPAN_MILLISECOND;
static constexpr gint64 slowest_step = 1500 * G_TIME_SPAN_MILLISECOND;

const Page *lecture_page(const Lecture *lecture)
{
    return lecture->lesson->pages->pdata[lecture->index];
}

static void animate_to(Lecture *lecture, int step)
{
    const Moment *moment = &lecture->slide->moment;
    repsel_state_seek(moment->state, (RepselEvent **)moment->log->pdata, step + 1);
    gint64 pause = animation_time / MAX(lecture->last_step - lecture->first_step, 1);
    lecture->due = step < lecture->last_step
                       ? g_get_monotonic_time() + CLAMP(pause, quickest_step, slowest_step)
                       : 0;
}

void lecture_replay(Lecture *lecture)
{
    animate_to(lecture, lecture->first_step);
}

/* Makes the slide, if it is still to be made and its runs have ended. Returns as stage_prepare. */
static int open_slide(Lecture *lecture)
{
    const Page *page = lecture_page(lecture);
    int fd = stage_prepare(lecture->stage, page);
    if (fd >= 0 || lecture->slide || lecture->error)
        return fd;
    lecture->slide = compose_slide(lecture->stage, page, &lecture->error);
    g_prefix_error(&lecture->error, "%s: ", lecture->lesson->path);
    if (lecture->slide && lecture->slide->narrated) {
        const Moment *moment = &lecture->slide->moment;
        lecture->first_step = step_find(page->play, moment->name, moment->log, NULL);
        lecture->last_step = moment->state->n_events - 1;
        lecture_replay(lecture);
    }
    return -1;
}

static void close_slide(Lecture *lecture)
{
    g_clear_pointer(&lecture->slide, slide_free);
    g_clear_error(&lecture->error);
    lecture->scroll = (Scroll){};
    lecture->due = 0;
}

void lecture_turn_to(Lecture *lecture, int index)
{
    close_slide(lecture);
    lecture->index = CLAMP(index, 0, lecture->lesson->n_pages - 1);
    lecture->completed |= lecture->index == lecture->lesson->n_pages - 1;
    open_slide(lecture);
}

/* While one page is read, the runs of the next go on. */
static Alarm update(void *self)
{
    Lecture *lecture = self;
    int fd = open_slide(lecture), next = lecture->index + 1;
    if (fd < 0 && next < lecture->lesson->n_pages)
        fd = stage_prepare(lecture->stage, lecture->lesson->pages->pdata[next]);
    if (lecture->due && g_get_monotonic_time() >= lecture->due)
        animate_to(lecture, lecture->slide->moment.state->n_events);
    return (Alarm){fd, lecture->due};
}

static void draw(void *self, Scene *scene)
{
    Lecture *lecture = self;
    Pen header = pen_in(scene, (Box){0, 0, scene->width, 1});
    slide_draw_header(&header, lecture_page(lecture)->title, lecture->lesson->title, lecture->index,
                      lecture->lesson->n_pages);
    Box box = slide_box(scene->width, scene->height);
    Pen notice = pen_in(scene, box_inset(box, 1, 1));
    if (lecture->slide)
        slide_draw(scene, box, lecture->slide, lecture->answers[lecture->index], &lecture->scroll);
    else if (lecture->error)
        pen_wrap(&notice, STYLE_TROUBLE, lecture->error->message);
    else
        pen_write(&notice, STYLE_FAINT, "Running the solver for this page.");
    Pen footer = pen_in(scene, (Box){0, scene->height - 1, scene->width, scene->height > 1});
    lecture_draw_footer(&footer, lecture);
}

static Leave press(void *self, Key key, Terminal *terminal)
{
    return lecture_press(self, key, terminal);
}

Leave lesson_run(const Lesson *lesson, Terminal *terminal, bool *completed)
{
    g_autoptr(Stage) stage = stage_new(lesson);
    g_autofree int *answers = g_new(int, lesson->n_pages);
    for (int k = 0; k < lesson->n_pages; k++)
        answers[k] = UNANSWERED;
    Lecture lecture = {.lesson = lesson, .stage = stage, .answers = answers};
    lecture_turn_to(&lecture, 0);
    Leave leave = screen_run(&(Screen){draw, press, update}, &lecture, terminal);
    close_slide(&lecture);
    *completed = lecture.completed;
    return leave;
}
