#include "challenge/challenge.h"
#include "explorer.h"
#include "footer.h"
#include "lecture.h"
#include "precedence/sorter.h"

static bool is_asking(const Lecture *lecture)
{
    int given = lecture->answers[lecture->index];
    return lecture->slide && lecture->slide->question && given != REVEALED &&
           given != lecture->slide->right;
}

static bool is_last(const Lecture *lecture)
{
    return lecture->index == lecture->lesson->n_pages - 1;
}

static void answer_with(Lecture *lecture, int choice)
{
    if (!lecture->slide || choice >= lecture->slide->n_answers)
        return;
    lecture->answers[lecture->index] = choice;
    lecture->scroll = (Scroll){};
}

/* ---- What the keys do ---- */

/* A clicker has no other key, so this one first shows the right answer, unless it is on show. */
static Leave next(Lecture *lecture, Key, Terminal *)
{
    if (is_asking(lecture))
        answer_with(lecture, REVEALED);
    else if (is_last(lecture))
        return LEAVE_BACK;
    else
        lecture_turn_to(lecture, lecture->index + 1);
    return LEAVE_NOT;
}

static Leave back(Lecture *lecture, Key, Terminal *)
{
    lecture_turn_to(lecture, lecture->index - 1);
    return LEAVE_NOT;
}

static Leave jump(Lecture *lecture, Key key, Terminal *)
{
    lecture_turn_to(lecture, key == PRESS_HOME || key == 'g' ? 0 : G_MAXINT);
    return LEAVE_NOT;
}

static Leave scroll(Lecture *lecture, Key key, Terminal *)
{
    lecture->scroll.y += key == PRESS_DOWN || key == 'j' ? 1 : -1;
    return LEAVE_NOT;
}

static Leave answer(Lecture *lecture, Key key, Terminal *)
{
    answer_with(lecture, key - '1');
    return LEAVE_NOT;
}

static Leave replay(Lecture *lecture, Key, Terminal *)
{
    lecture_replay(lecture);
    return LEAVE_NOT;
}

static const Performance *performance_of(const Lecture *lecture)
{
    return stage_performance(lecture->stage, lecture_page(lecture)->run);
}

static Leave come_back(Leave leave)
{
    return leave == LEAVE_BACK ? LEAVE_NOT : leave;
}

/* In a lab of its own, so that the page stays as it is written. */
static Leave explore_problem(const Performance *run, Terminal *terminal)
{
    g_autoptr(Lab) lab = lab_new_like(run->lab);
    return lab ? come_back(sorter_run(lab, run->options.seed, terminal, "lesson")) : LEAVE_NOT;
}

static Leave explore(Lecture *lecture, Key, Terminal *terminal)
{
    const Performance *run = performance_of(lecture);
    if (run->lab)
        return explore_problem(run, terminal);
    Player *player = player_new_recorded(run->task, run->player->log);
    player_start(player);
    player_go_to(player, lecture->slide->moment.state->n_events - 1);
    g_autoptr(Explorer) explorer = explorer_new_for(player, &run->options);
    explorer->parent = "lesson";
    return come_back(explorer_run(explorer, terminal));
}

static Leave challenge(Lecture *lecture, Key, Terminal *terminal)
{
    const Performance *run = performance_of(lecture);
    return come_back(challenge_run(run->task, &run->options, terminal));
}

static Leave leave(Lecture *, Key key, Terminal *)
{
    return key == 'q' ? LEAVE_QUIT : LEAVE_BACK;
}

/* ---- When they do it ---- */

static const char *next_word(const Lecture *lecture)
{
    return is_asking(lecture) ? "reveal" : is_last(lecture) ? "finish" : "next";
}

static const char *back_word(const Lecture *lecture)
{
    return lecture->index > 0 ? "back" : NULL;
}

static const char *answer_word(const Lecture *lecture)
{
    return lecture->slide && lecture->slide->question ? "answer" : NULL;
}

static const char *replay_word(const Lecture *lecture)
{
    return lecture->slide && lecture->slide->narrated ? "replay" : NULL;
}

static const char *explore_word(const Lecture *lecture)
{
    return lecture->slide && lecture->slide->moment.name ? "explore" : NULL;
}

static const char *challenge_word(const Lecture *lecture)
{
    return lecture->slide && lecture_page(lecture)->challenge ? "challenge" : NULL;
}

static const char *leave_word(const Lecture *)
{
    return "leave";
}

static const char *quit_word(const Lecture *)
{
    return "quit";
}

const LectureKey lecture_keys[] = {
    {"Right", {PRESS_RIGHT, ' ', PRESS_ENTER, PRESS_PAGE_DOWN, 'l'}, next, "→", next_word},
    {"Left", {PRESS_LEFT, PRESS_BACKSPACE, PRESS_PAGE_UP, 'h'}, back, "←", back_word},
    {"Home End", {PRESS_HOME, PRESS_END, 'g', 'G'}, jump, NULL, NULL},
    {"Up Down", {PRESS_UP, PRESS_DOWN, 'k', 'j'}, scroll, NULL, NULL},
    {"1 2 3", {'1', '2', '3', '4', '5'}, answer, NULL, answer_word},
    {"r", {'r'}, replay, "r", replay_word},
    {"c", {'c'}, challenge, "c", challenge_word},
    {"x", {'x'}, explore, "x", explore_word},
    {"Esc", {PRESS_ESCAPE}, leave, "Esc", leave_word},
    {"q", {'q'}, leave, "q", quit_word},
    {},
};

static void use_mouse(Lecture *lecture, Mouse mouse)
{
    if (mouse_choice(mouse) >= 0)
        answer_with(lecture, mouse_choice(mouse));
    lecture->scroll.y += mouse_wheel(mouse);
}

Leave lecture_press(Lecture *lecture, Key key, Terminal *terminal)
{
    if (key == PRESS_MOUSE)
        use_mouse(lecture, terminal_mouse(terminal));
    for (const LectureKey *row = lecture_keys; row->label; row++)
        for (size_t k = 0; k < G_N_ELEMENTS(row->keys); k++)
            if (row->keys[k] == key && (!row->footer_word || row->footer_word(lecture)))
                return row->act(lecture, key, terminal);
    return LEAVE_NOT;
}

void lecture_draw_footer(Pen *pen, const Lecture *lecture)
{
    Footer footer = {};
    char numbers[16];
    for (const LectureKey *row = lecture_keys; row->label; row++) {
        const char *word = row->footer_word ? row->footer_word(lecture) : NULL;
        if (word && row->act == answer) {
            /* The numbers make no button, since each choice is one. */
            g_snprintf(numbers, sizeof numbers, "1-%d", lecture->slide->n_answers);
            footer_add(&footer, PRESS_NONE, numbers, word);
        } else if (word) {
            footer_add(&footer, row->keys[0], row->footer_key, word);
        }
    }
    footer_draw(footer, pen);
}
