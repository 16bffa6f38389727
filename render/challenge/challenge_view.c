#include "challenge_view.h"

#include "challenge_board.h"
#include "challenge_words.h"
#include "view.h"

enum { HEADER_ROWS = 2, NARRATION_ROWS = 3, FOOTER_ROWS = 1, WIDEST = 132, TALLEST_PANE = 34 };

static void draw_title(Pen *pen, const Match *match, int pointer)
{
    g_autofree char *name = g_path_get_basename(match->task->path);
    pen_write(pen, STYLE_STRONG, "Challenge: %s", name);
    if (!match->par.space)
        return;
    pen_write(pen, STYLE_FAINT, " · %s ", match->par.space);
    g_autofree char *fact = challenge_fact(match->task, pointer);
    g_autofree char *pointed =
        g_strconcat("► ", fact, match->yours->position[pointer] >= 0 ? ", picked" : "", NULL);
    pen_write_right(pen, STYLE_PLAIN, pointed);
}

static void write_score(Pen *pen, const char *name, Style style, const char *score)
{
    pen_write(pen, STYLE_PLAIN, "%s%s ", pen->column ? "   " : "", name);
    pen_write(pen, style, "%s", score);
}

static Phrase predictor_title(const Match *match)
{
    Phrase title;
    g_strlcpy(title.text, view_predictor(match->task), sizeof title.text);
    title.text[0] = g_ascii_toupper(title.text[0]);
    return title;
}

static void draw_scores(Pen *pen, const Match *match)
{
    bool proved = match->ruling.kind == RULING_PROVED;
    write_score(pen, "You", proved ? STYLE_SUCCESS : STYLE_ACCENT,
                phrase_number(match->yours->n_subset).text);
    if (!proved && match->record < G_MAXINT)
        pen_write(pen, STYLE_FAINT, " (best %d)", match->record);
    write_score(pen, predictor_title(match).text, STYLE_STRONG,
                challenge_network_score(match).text);
    write_score(pen, "Optimum", STYLE_STRONG, challenge_optimum_score(match).text);
    write_score(pen, "Hints", STYLE_STRONG, phrase_number(match->n_hints).text);
}

static void draw_bar(Pen *pen, const char *name, Style style, int size, int longest)
{
    enum { FIGURE_WIDTH = 5 };
    pen_write(pen, STYLE_PLAIN, "%-10s", name);
    int length = divide_up(size * MAX(pen_room(pen) - FIGURE_WIDTH, 0), longest);
    for (int k = 0; k < length; k++)
        pen_write(pen, style, "━");
    pen_write(pen, STYLE_STRONG, " %d", size);
    pen_next_line(pen);
}

static void draw_result(Scene *scene, Box box, const Match *match)
{
    const Par *par = &match->par;
    int size = match->ruling.check->n_subset, all = match->task->n_examples;
    Pen pen = pen_in(scene, box_inset(scene_pane(scene, box, "No witness is left"), 1, 1));
    pen_write(&pen, STYLE_SUCCESS, match_is_optimal(match, size) ? "Perfect!" : "Representative!");
    pen_next_line(&pen);
    pen_next_line(&pen);
    draw_bar(&pen, "All", STYLE_FAINT, all, all);
    draw_bar(&pen, "You", STYLE_SUCCESS, size, all);
    if (par->network)
        draw_bar(&pen, predictor_title(match).text, STYLE_CHOSEN, par->network->n_subset, all);
    if (par->best)
        draw_bar(&pen, match_is_optimal(match, match_at_most(match)) ? "Optimum" : "At least",
                 STYLE_CHOSEN, par->at_least, all);
    pen_next_line(&pen);
    g_autofree char *aid = g_strdup_printf(
        "With %s%s. The %s's subset is made representative, but nothing is dropped from it.",
        phrase_count(match->n_hints, "hint").text,
        match->peeked ? " and a look at the answers" : "", view_predictor(match->task));
    pen_wrap(&pen, STYLE_FAINT, aid);
}

static void draw_rival(Scene *scene, Box box, const Match *match, Scroll *scroll)
{
    const RepselState *rival = match->rival == RIVAL_NETWORK ? match->par.network : match->par.best;
    g_autofree char *certified =
        g_strdup_printf("The %s's, certified", view_predictor(match->task));
    g_autofree char *title =
        g_strdup_printf("%s: %d",
                        match->rival == RIVAL_NETWORK              ? certified
                        : match_is_optimal(match, rival->n_subset) ? "An optimal subset"
                                                                   : "Smallest that repsel found",
                        rival->n_subset);
    challenge_board_draw(scene, box, title, scroll, rival, NULL);
}

static void draw_beside(Scene *scene, Box box, const Match *match, Scroll *scroll)
{
    const RepselState *check = match->ruling.check;
    if (match->rival)
        draw_rival(scene, box, match, scroll);
    else if (match_witness(match))
        view_draw_layer(scene, box, match->showing_code ? LAYER_PROGRAM : LAYER_CANDIDATE, NULL,
                        scroll, check);
    else if (check && check->last->representative == REPSEL_YES)
        draw_result(scene, box, match);
    else
        scene_pane(scene, box, "Witness");
}

void challenge_view_draw(Scene *scene, const Match *match, Scroll *board, Scroll *beside,
                         const char *notice)
{
    int width = MIN(scene->width, WIDEST);
    Pen header = pen_in(scene, (Box){0, 0, width, HEADER_ROWS});
    draw_title(&header, match, board->pointer);
    int rows = 0;
    if (match->par.space) {
        pen_next_line(&header);
        draw_scores(&header, match);
        rows = CLAMP(scene->height - HEADER_ROWS - NARRATION_ROWS - FOOTER_ROWS, 0, TALLEST_PANE);
        Box left = {0, HEADER_ROWS, width / 2, rows};
        Box right = {left.width, HEADER_ROWS, width - left.width, rows};
        challenge_board_draw(scene, left, "Your picks", board, match->yours, match_witness(match));
        draw_beside(scene, right, match, beside);
    }
    int spare = scene->height - HEADER_ROWS - rows - FOOTER_ROWS;
    Pen pen = pen_in(scene, (Box){0, HEADER_ROWS + rows, width, MAX(spare, 0)});
    g_autofree char *narration = challenge_narrate(match);
    pen_wrap(&pen, notice ? STYLE_STRONG : STYLE_PLAIN, notice ? notice : narration);
}
