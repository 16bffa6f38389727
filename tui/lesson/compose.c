#include "compose.h"

#include <math.h>

typedef struct {
    const Stage *stage;
    const Page *page;
    Slide *slide;
    int pointer; /* the example that the page points at, or -1 */
    GError **error;
} Composer;

static bool exists(Moment moment)
{
    return moment.state || moment.docket;
}

static Moment moment_of_problem(const Composer *composer, const Recipe *run, const Docket *docket,
                                Step step)
{
    if (!docket->problem)
        g_propagate_prefixed_error(composer->error, g_error_copy(docket->trouble),
                                   "line %d: ", run->line);
    else if (step.kind->event != REPSEL_FINISHED)
        script_fail(composer->error, step.line, "the run '%s' is on a problem, and has no steps",
                    run->name);
    else
        return (Moment){run->name, .docket = docket};
    return (Moment){};
}

/* The caller frees its state. On an error it does not exist. */
static Moment moment_at(const Composer *composer, const Recipe *run, Step step)
{
    const Performance *performance = stage_performance(composer->stage, run);
    if (performance->lab)
        return moment_of_problem(composer, run, lab_docket(performance->lab), step);
    Moment moment = {run->name, .log = performance->player->log};
    int index = step_find(step, run->name, moment.log, composer->error);
    if (index >= 0) {
        moment.state = repsel_state_new(performance->task);
        repsel_state_seek(moment.state, (RepselEvent **)moment.log->pdata, index + 1);
    }
    return moment;
}

static const Recipe *run_of(const Page *page, const Reference *reference)
{
    return reference->run ? reference->run : page->run;
}

/* Whether it is about the page's own run at the page's own step. */
static bool is_here(const Page *page, const Reference *reference)
{
    return run_of(page, reference) == page->run && !reference->step.kind;
}

static Moment moment_of(const Composer *composer, const Reference *reference)
{
    const Page *page = composer->page;
    Step usual = is_here(page, reference) ? page->step : step_end(reference->line);
    return moment_at(composer, run_of(page, reference),
                     reference->step.kind ? reference->step : usual);
}

static char *squeeze(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    return g_strjoinv("", words);
}

/* Letter case and spaces aside. */
static bool same_words(const char *a, const char *b)
{
    g_autofree char *left = squeeze(a), *right = squeeze(b);
    return g_str_equal(left, right);
}

static bool find_example(const Composer *composer, const RepselTask *task, const char *wanted,
                         int line, int *example)
{
    int matches = 0;
    for (int e = 0; e < task->n_examples; e++) {
        g_autofree char *name = repsel_task_describe(task, e);
        if (same_words(name, wanted) && matches++ == 0)
            *example = e;
    }
    return matches == 1 || script_fail(composer->error, line, "%s is called '%s'",
                                       matches ? "more than one example" : "no example", wanted);
}

static bool find_order(const Composer *composer, const Reference *reference, int *order)
{
    *order = reference->example ? 0 : ORDER_YOURS;
    while (reference->example && *order < ORDERS &&
           !g_str_equal(order_names[*order], reference->example))
        ++*order;
    return *order < ORDERS || script_fail(composer->error, reference->line,
                                          "no order is called '%s'; write recommended or frequency",
                                          reference->example);
}

/* The example that the reference names or the page points at; -1 if there is neither. For a
 * problem, the order that it names. */
static bool find_pointer(const Composer *composer, const Reference *reference, Moment moment,
                         int *example)
{
    if (moment.docket)
        return find_order(composer, reference, example);
    *example = is_here(composer->page, reference) ? composer->pointer : -1;
    return !reference->example ||
           find_example(composer, moment.state->task, reference->example, reference->line, example);
}

/* ---- Text ---- */

/* Has no text on an error. */
static Value evaluate(const Composer *composer, const Reference *reference)
{
    Moment moment = moment_of(composer, reference);
    g_autoptr(RepselState) state = moment.state;
    int pointer;
    if (!exists(moment) || !find_pointer(composer, reference, moment, &pointer))
        return (Value){NULL, NAN};
    Subject subject = {state, state ? exhibit_subject(state, pointer) : pointer,
                       composer->slide->compared, moment.docket};
    const Fact *fact = fact_named(reference->name, moment.docket);
    Value value = fact ? fact->of(&subject) : (Value){NULL, NAN};
    if (!value.text && fact && moment.docket && moment.docket->trouble)
        g_propagate_error(composer->error, g_error_copy(moment.docket->trouble));
    else if (!value.text)
        script_fail(composer->error, reference->line, "the run '%s' has no {%s} at this step",
                    run_of(composer->page, reference)->name, reference->name);
    return value;
}

static bool fill(const Composer *composer, const Prose *prose, Style style, Passage *passage)
{
    for (guint k = 0; k < prose->len; k++) {
        const Piece *piece = &g_array_index(prose, Piece, k);
        g_autofree char *value = piece->text ? NULL : evaluate(composer, &piece->reference).text;
        if (value)
            passage_add(passage, STYLE_NUMBER, value);
        else if (!piece->text)
            return false;
        else if (*piece->text == '\n')
            passage_end_line(passage);
        else
            passage_add(passage, piece->strong ? STYLE_STRONG : style, piece->text);
    }
    return true;
}

static bool fill_question(const Composer *composer)
{
    Slide *slide = composer->slide;
    const GArray *choices = composer->page->choices;
    if (!fill(composer, composer->page->question, STYLE_STRONG, slide->question = passage_new()))
        return false;
    for (guint k = 0; k < choices->len; k++) {
        const Choice *choice = &g_array_index(choices, Choice, k);
        Reply answer = slide->answers[slide->n_answers++] = (Reply){passage_new(), passage_new()};
        slide->right = choice->right ? (int)k : slide->right;
        passage_add(answer.feedback, choice->right ? STYLE_SUCCESS : STYLE_TROUBLE,
                    choice->right ? "Right. " : "Not quite. ");
        if (!fill(composer, choice->text, STYLE_PLAIN, answer.text) ||
            !fill(composer, choice->feedback, STYLE_PLAIN, answer.feedback))
            return false;
    }
    g_autofree char *lead = g_strdup_printf("Answer %d. ", slide->right + 1);
    passage_add(slide->revelation = passage_new(), STYLE_STRONG, lead);
    return fill(composer, g_array_index(choices, Choice, slide->right).feedback, STYLE_PLAIN,
                slide->revelation);
}

/* ---- Expectations ---- */

/* A lone placeholder keeps its exact number. Anything else is its text, and perhaps "3" or "50%".
 */
static Value value_of(const Composer *composer, const Prose *prose)
{
    if (prose->len == 1 && !g_array_index(prose, Piece, 0).text)
        return evaluate(composer, &g_array_index(prose, Piece, 0).reference);
    g_autoptr(Passage) passage = passage_new();
    if (!fill(composer, prose, STYLE_PLAIN, passage))
        return (Value){NULL, NAN};
    char *end;
    double number = g_ascii_strtod(passage->text->str, &end);
    bool percent = g_str_equal(end, "%");
    return (Value){g_strdup(passage->text->str), percent ? number / 100 : *end ? NAN : number};
}

static bool holds(Value left, char sign, Value right)
{
    if (sign != '=')
        return sign == '<' ? left.number < right.number : left.number > right.number;
    if (isnan(left.number) || isnan(right.number))
        return same_words(left.text, right.text);
    return fabs(left.number - right.number) < 1e-6;
}

static bool check(const Composer *composer, const Expectation *expectation)
{
    Value left = value_of(composer, expectation->sides[0]);
    Value right = left.text ? value_of(composer, expectation->sides[1]) : left;
    bool met = right.text && (holds(left, expectation->sign, right) ||
                              script_fail(composer->error, expectation->line,
                                          "the run belies the page: '%s' %c '%s' does not hold",
                                          left.text, expectation->sign, right.text));
    g_free(left.text);
    g_free(right.text);
    return met;
}

/* ---- Panes ---- */

/* Its run if the panes show several, else its step if there are two of its kind, else NULL. */
static char *label_for(const Page *page, const Reference *pane)
{
    bool runs_differ = false, twinned = false;
    for (guint k = 0; k < page->panes->len; k++) {
        const Reference *other = &g_array_index(page->panes, Reference, k);
        runs_differ |= run_of(page, other) != run_of(page, pane);
        twinned |= other != pane && g_str_equal(other->name, pane->name);
    }
    if (runs_differ || !twinned)
        return runs_differ ? g_strdup(run_of(page, pane)->name) : NULL;
    return step_describe(pane->step.kind ? pane->step : page->step);
}

static bool add_exhibit(const Composer *composer, const Reference *pane)
{
    Slide *slide = composer->slide;
    Exhibit *exhibit = &slide->exhibits[slide->n_exhibits++];
    Moment moment = is_here(composer->page, pane) ? slide->moment : moment_of(composer, pane);
    *exhibit = (Exhibit){exhibit_kind_named(pane->name, moment.docket),
                         moment,
                         label_for(composer->page, pane),
                         -1,
                         slide->compared,
                         0};
    if (!exists(moment) || !find_pointer(composer, pane, moment, &exhibit->pointer))
        return false;
    const char *lack = !exhibit->kind  ? "this kind of input has none"
                       : moment.docket ? problem_exhibit_lack(exhibit)
                                       : exhibit_lack(exhibit);
    return !lack ||
           script_fail(composer->error, pane->line, "cannot show '%s': %s", pane->name, lack);
}

static void share_scale(Slide *slide)
{
    int most = 0;
    for (int k = 0; k < slide->n_exhibits; k++)
        if (slide->exhibits[k].moment.docket)
            most = MAX(most, docket_most_effort(slide->exhibits[k].moment.docket));
    for (int k = 0; k < slide->n_exhibits; k++)
        slide->exhibits[k].most_effort = most;
}

/* ---- The whole ---- */

static bool point(Composer *composer)
{
    const Page *page = composer->page;
    g_autofree char *wanted = value_of(composer, page->pointer).text;
    return wanted && find_example(composer, composer->slide->moment.state->task, wanted,
                                  page->pointer_line, &composer->pointer);
}

static bool set_scene(Composer *composer)
{
    const Page *page = composer->page;
    Slide *slide = composer->slide;
    for (guint k = 0; k < page->needs->len; k++) {
        const GError *failure = stage_performance(composer->stage, page->needs->pdata[k])->error;
        if (failure) {
            g_propagate_error(composer->error, g_error_copy(failure));
            return false;
        }
    }
    for (guint k = 0; k < page->compared->len; k++) {
        if (stage_performance(composer->stage, page->compared->pdata[k])->lab)
            return script_fail(composer->error, page->line, "'compare:' is not for a problem");
        Moment end = moment_at(composer, page->compared->pdata[k], step_end(page->line));
        g_array_append_val(slide->compared, end);
    }
    slide->moment = moment_at(composer, page->run, page->step);
    if (slide->moment.docket)
        return !(page->pointer->len || page->play.kind || page->challenge) ||
               script_fail(composer->error, page->line,
                           "'point:', 'play:' and 'offer:' are not for a problem");
    if (!slide->moment.state || (page->pointer->len && !point(composer)))
        return false;
    if (!(slide->narrated = page->play.kind))
        return true;
    int from = step_find(page->play, page->run->name, slide->moment.log, composer->error);
    return from >= 0 && (from < slide->moment.state->n_events ||
                         script_fail(composer->error, page->play.line,
                                     "'play:' names where to start, which is before the 'step:'"));
}

static Slide *compose(const Stage *stage, const Page *page, GError **error)
{
    g_autoptr(Slide) slide = slide_new();
    Composer composer = {stage, page, slide, -1, error};
    bool fine = set_scene(&composer);
    for (guint k = 0; fine && k < page->expectations->len; k++)
        fine = check(&composer, &g_array_index(page->expectations, Expectation, k));
    for (guint k = 0; fine && k < page->panes->len; k++)
        fine = add_exhibit(&composer, &g_array_index(page->panes, Reference, k));
    share_scale(slide);
    fine = fine && fill(&composer, page->text, STYLE_PLAIN, slide->text = passage_new()) &&
           (!page->question->len || fill_question(&composer));
    return fine ? g_steal_pointer(&slide) : NULL;
}

Slide *compose_slide(const Stage *stage, const Page *page, GError **error)
{
    g_autoptr(GError) cause = NULL;
    Slide *slide = compose(stage, page, &cause);
    if (g_error_matches(cause, REPSEL_ERROR, REPSEL_ERROR_PROVER)) {
        slide = slide_new();
        passage_add(slide->text = passage_new(), STYLE_PLAIN,
                    "This page shows a run of the prover E, which is not on the PATH. The lesson "
                    "goes on without it. " HOW_TO_GET_E);
    } else if (cause) {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    return slide;
}
