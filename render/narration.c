#include "narration.h"

#include <math.h>

#include "belief.h"
#include "report.h"
#include "text.h"
#include "view.h"

static Phrase examples(const RepselState *state, int count)
{
    return phrase_count(count, repsel_task_terms(state->task)->example);
}

static const char *output_word(const RepselState *state, bool output)
{
    return repsel_task_terms(state->task)->outputs[output];
}

static const char *program_word(const RepselState *state)
{
    return repsel_task_terms(state->task)->program;
}

/* A row has no output to speak of: a program satisfies it or violates it. */
static bool has_rows(const RepselState *state)
{
    return view_of(state->task)->tabular;
}

/* Short enough to leave room for the rest of the sentence. */
static char *name_of(const RepselState *state, int example)
{
    g_autofree char *name = repsel_task_describe(state->task, example);
    g_autofree char *printable = text_printable(name);
    return text_shorten(printable, 32);
}

static char *narrate_count(const RepselState *state)
{
    const RepselEvent *event = state->last;
    RepselPick pick = event->picks[0];
    g_autofree char *name = name_of(state, pick.example);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Picked %s: it is %s, as in exactly %s of the %ss left", name,
                    output_word(state, state->task->outputs[pick.example]),
                    phrase_percent(pick.probability).text, program_word(state));
    if (!isnan(pick.estimate))
        g_string_append_printf(text, " (the %s says %s)", event->plan.predictor,
                               phrase_percent(pick.estimate).text);
    g_string_append_printf(text, ", the fewest%s; %s survive.", state->n_withheld ? " in play" : "",
                           phrase_number(event->programs).text);
    return g_string_free(text, FALSE);
}

static char *narrate_start(const RepselState *state)
{
    if (!isnan(state->last->programs))
        return g_strdup_printf("Read %s; none is chosen yet, so all %s %ss survive.",
                               state->task->reading, phrase_number(state->last->programs).text,
                               program_word(state));
    if (g_str_equal(state->last->plan.method, "committee"))
        return g_strdup_printf("Read %s; a committee of %ss will vote on which to pick.",
                               state->task->reading, program_word(state));
    if (!state->p_true)
        return g_strdup_printf("Read %s.", state->task->reading);
    bool cegis = g_str_equal(state->last->plan.method, "cegis");
    return g_strdup_printf("Read %s; %s.", state->task->reading,
                           cegis ? "the solver starts with none of them"
                                 : "none is chosen yet, so the network can only guess");
}

static char *narrate_convening(const RepselState *state)
{
    if (!state->committee)
        return g_strdup_printf("The solver found no %s to sit on the committee.",
                               program_word(state));
    return g_strdup_printf("The solver drew a committee of %s, to vote on every %s.",
                           phrase_count(state->last->n_members, program_word(state)).text,
                           repsel_task_terms(state->task)->example);
}

/* What becomes of the committee, and of selection, after a pick. */
static char *narrate_turnover(const RepselState *state)
{
    const RepselEvent *event = state->last;
    if (!state->committee)
        return g_strdup_printf("Now the solver finds no %s to sit on it.", program_word(state));
    if (event->least == 1)
        return g_strdup("It is now unanimous, which ends selection but proves nothing.");
    if (event->least >= event->plan.threshold)
        return g_strdup_printf("The rest get %s of the votes or more, so selection ends.",
                               phrase_percent(event->plan.threshold).text);
    int drawn = 0;
    for (int k = 0; k < event->n_members; k++)
        drawn += event->committee[k].is_new;
    return drawn ? g_strdup_printf("Those that fail it leave, and %d new %s.", drawn,
                                   drawn == 1 ? "one joins" : "ones join")
                 : g_strdup("Those that fail it leave, and no others were found.");
}

static char *narrate_vote(const RepselState *state)
{
    RepselPick pick = state->last->picks[0];
    g_autofree char *name = name_of(state, pick.example);
    g_autofree char *votes = belief_votes(state->task, pick.probability, state->last->n_voters);
    g_autofree char *turnover = narrate_turnover(state);
    return g_strdup_printf("Picked %s: %s. %s", name, votes, turnover);
}

static char *narrate_surprise(const RepselState *state)
{
    const RepselEvent *event = state->last;
    RepselPick pick = event->picks[0];
    g_autofree char *name = name_of(state, pick.example);
    const char *output = output_word(state, state->task->outputs[pick.example]);
    GString *text = g_string_new("Picked ");
    if (event->n_picks > 1)
        g_string_append_printf(text, "%s far apart, first ", examples(state, event->n_picks).text);
    g_string_append_printf(text, "%s: it is %s, %s the network gave %s only %s", name, output,
                           pick.probability < 0.5 ? "but" : "and", output,
                           phrase_percent(pick.probability).text);
    const char *open = state->n_withheld ? " in play" : "";
    if (event->least >= event->plan.threshold)
        g_string_append_printf(text, "; all the rest%s now get %s or more, so selection ends.",
                               open, phrase_percent(event->plan.threshold).text);
    else
        g_string_append_printf(text, ", and no other %s%s got less.",
                               repsel_task_terms(state->task)->example, open);
    return g_string_free(text, FALSE);
}

static char *narrate_picks(const RepselState *state)
{
    const RepselEvent *event = state->last;
    Phrase taken = examples(state, event->n_picks);
    if (!isnan(event->programs))
        return narrate_count(state);
    if (event->n_voters)
        return narrate_vote(state);
    if (!isnan(event->picks[0].probability))
        return narrate_surprise(state);
    if (g_str_equal(event->plan.method, "h1") || g_str_equal(event->plan.method, "hasse"))
        return g_strdup_printf("The hand-written rule %s took the %s %s.", event->plan.method,
                               taken.text, repsel_task_terms(state->task)->heuristic);
    if (g_str_equal(event->plan.method, "given"))
        return g_strdup_printf("Took the %s that were given.", taken.text);
    if (g_str_equal(event->plan.method, "random"))
        return g_strdup_printf("Took %s at random, without looking at them.", taken.text);
    if (event->n_picks < state->task->n_examples)
        return g_strdup_printf("Took the %s still in play.", taken.text);
    return g_strdup_printf("Took all %s, so any program that the solver finds is right.",
                           taken.text);
}

static char *narrate_candidate(const RepselState *state)
{
    if (state->last->reason)
        return g_strdup_printf("Time ran out, so here is the best %s found that fits every %s.",
                               program_word(state), repsel_task_terms(state->task)->example);
    int rest = state->task->n_examples - state->n_subset, wrong = state->last->n_wrong;
    g_autofree char *found =
        g_strdup_printf("The solver's %s fits the %s chosen", program_word(state),
                        examples(state, state->n_subset).text);
    if (wrong)
        return g_strdup_printf("%s, but it gets %d of the other %d wrong.", found, wrong, rest);
    if (rest)
        return g_strdup_printf("%s, and it gets the other %d right as well.", found, rest);
    return g_strdup_printf("%s, which is all of them.", found);
}

static char *narrate_counterexample(const RepselState *state)
{
    int added = state->last->n_picks, wrong = state->candidate->n_wrong;
    if (added > 1)
        return g_strdup_printf("Added %d of the candidate's %d mistakes as counterexamples, so the "
                               "solver must try again.",
                               added, wrong);
    int example = state->last->picks[0].example;
    bool output = state->task->outputs[example];
    g_autofree char *name = name_of(state, example);
    if (has_rows(state))
        return g_strdup_printf(
            "Added the counterexample %s, which the candidate violates, so the solver "
            "must try again.",
            name);
    return g_strdup_printf("Added the counterexample %s: it is %s but the candidate has it %s, so "
                           "the solver must try again.",
                           name, output_word(state, output), output_word(state, !output));
}

static char *narrate_stall(const RepselState *state)
{
    int added = state->last->n_picks;
    return g_strdup_printf("The solver stalled on %s, which leave it too much freedom, so it gets "
                           "the %d next most surprising.",
                           examples(state, state->n_subset - added).text, added);
}

static char *narrate_witness(const RepselState *state)
{
    const RepselEvent *event = state->last;
    if (event->n_picks > 1)
        return g_strdup_printf("This %s fits the subset but gets %s wrong, so the subset was not "
                               "representative, and gains them.",
                               program_word(state), examples(state, event->n_picks).text);
    int example = event->n_picks ? event->picks[0].example : event->wrong[0];
    g_autofree char *name = name_of(state, example);
    g_autofree char *mistake =
        has_rows(state) ? g_strdup_printf("violates %s", name)
                        : g_strdup_printf("has %s %s", name,
                                          output_word(state, !state->task->outputs[example]));
    return g_strdup_printf("This %s fits the subset but %s, so %s.", program_word(state), mistake,
                           event->n_picks
                               ? "the subset was not representative, and gains that example"
                               : "the subset is not representative");
}

static char *narrate_proof(const RepselState *state)
{
    const RepselEvent *event = state->last;
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "Proved representative: among %s, whatever fits the %s chosen fits all %d.",
                    event->scope, examples(state, state->n_subset).text, state->task->n_examples);
    if (event->determined == REPSEL_YES)
        g_string_append(text, " They determine every hole.");
    for (int k = 0; k < event->n_open_holes; k++) {
        g_autofree char *name = text_printable(event->open_holes[k].name);
        g_string_append_printf(text, "%s %s%s", k ? "," : " Undetermined:", name,
                               k == event->n_open_holes - 1 ? "." : "");
    }
    return g_string_free(text, FALSE);
}

static char *name_dropped(const RepselState *state)
{
    const RepselEvent *event = state->last;
    return event->n_dropped == 1 ? name_of(state, event->dropped[0])
                                 : g_strdup(examples(state, event->n_dropped).text);
}

static char *narrate_drop(const RepselState *state)
{
    g_autofree char *name = name_dropped(state);
    return g_strdup_printf(
        "Dropped %s, which the other %d imply, so the subset stays representative.", name,
        state->n_subset);
}

/* How likely the example's output is, or was, according to whatever guides the run. */
static void append_belief(GString *text, const RepselState *state, int example, float probability,
                          bool before)
{
    int voters = before ? state->last->n_voters : state->last->n_members;
    if (belief_is_committees(state)) {
        g_autofree char *votes = voters ? belief_votes(state->task, probability, voters) : NULL;
        g_string_append_printf(text, "%s%s", votes ? ": " : "", votes ? votes : "");
        return;
    }
    const char *output = output_word(state, state->task->outputs[example]);
    g_string_append_printf(text, ": it is %s", output);
    if (!isnan(probability))
        g_string_append_printf(
            text, ", and the %s %s %s %s", isnan(state->last->programs) ? "network" : "count",
            before ? "gave" : "now gives", output, phrase_percent(probability).text);
}

static char *narrate_new_plan(const RepselState *state)
{
    const RepselPlan *plan = &state->last->plan;
    Phrase chosen = examples(state, state->n_subset);
    if (!g_str_equal(plan->method, belief_method(plan)))
        return g_strdup_printf("From here the method is %s, which starts with the %s chosen.",
                               plan->method, chosen.text);
    return g_strdup_printf("From here the method is %s, which adds to the %s chosen until all in "
                           "play get %s or more.",
                           plan->method, chosen.text, phrase_percent(plan->threshold).text);
}

static char *narrate_edit(const RepselState *state)
{
    const RepselEvent *event = state->last;
    if (!event->n_picks && !event->n_dropped)
        return narrate_new_plan(state);
    GString *text = g_string_new("You");
    if (event->n_picks) {
        RepselPick pick = event->picks[0];
        g_autofree char *name = event->n_picks == 1
                                    ? name_of(state, pick.example)
                                    : g_strdup(examples(state, event->n_picks).text);
        g_string_append_printf(text, " picked %s%s", name, event->n_dropped ? " and" : "");
        if (event->n_picks == 1 && !event->n_dropped)
            append_belief(text, state, pick.example, pick.probability, true);
    }
    if (event->n_dropped) {
        g_autofree char *name = name_dropped(state);
        int example = event->dropped[0];
        g_string_append_printf(text, " took out %s", name);
        if (event->n_dropped == 1 && !event->n_picks)
            append_belief(text, state, example, repsel_state_probability(state, example), false);
        g_string_append(text, ". The method will not put that back");
    }
    g_string_append_c(text, '.');
    return g_string_free(text, FALSE);
}

static char *narrate_end(const RepselState *state)
{
    const RepselEvent *end = state->last;
    g_autofree char *verdict = report_verdict(state);
    g_autofree char *subset = report_subset(state);
    Phrase time = phrase_seconds(end->seconds.total);
    g_autofree char *proof = report_proof(state);
    if (end->status == REPSEL_SOLVED && proof)
        return g_strdup_printf("The subset of %s is %s: solved in %s.",
                               examples(state, state->n_subset).text, proof, time.text);
    if (end->status == REPSEL_SOLVED)
        return g_strdup_printf("The %s fits all %s, constrained by %s: %s in %s.",
                               program_word(state), examples(state, state->task->n_examples).text,
                               subset, repsel_status_name(end->status), time.text);
    if (end->status == REPSEL_UNSATISFIABLE && !end->reason)
        return g_strdup_printf(
            "There is %s. The solver proved that nothing fits even the %s chosen.", verdict,
            examples(state, state->n_subset).text);
    if (end->status == REPSEL_UNSATISFIABLE)
        return g_strdup_printf("There is %s.", verdict);
    return g_strdup_printf("Stopped after %s with %s chosen: %s.", time.text,
                           examples(state, state->n_subset).text, verdict);
}

char *narrate(const RepselState *state)
{
    static char *(*const narrators[])(const RepselState *) = {
        [REPSEL_STARTED] = narrate_start,       [REPSEL_PICKED] = narrate_picks,
        [REPSEL_CANDIDATE] = narrate_candidate, [REPSEL_COUNTEREXAMPLE] = narrate_counterexample,
        [REPSEL_STALLED] = narrate_stall,       [REPSEL_WITNESS] = narrate_witness,
        [REPSEL_PROVED] = narrate_proof,        [REPSEL_DROPPED] = narrate_drop,
        [REPSEL_CONVENED] = narrate_convening,  [REPSEL_EDITED] = narrate_edit,
        [REPSEL_FINISHED] = narrate_end,
    };
    return narrators[state->last->kind](state);
}
