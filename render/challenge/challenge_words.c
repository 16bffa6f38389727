#include "challenge_words.h"

#include "view.h"

enum { LONGEST_NAME = 32 };

Phrase challenge_network_score(const Match *match)
{
    const Par *par = &match->par;
    if (!par->network)
        return par->stage <= PAR_NETWORK ? (Phrase){"…"} : (Phrase){"unknown"};
    Phrase score;
    int size = par->network->n_subset;
    g_snprintf(score.text, sizeof score.text, "%d (%d picked + %d to certify)", size,
               par->network_picks, size - par->network_picks);
    return score;
}

Phrase challenge_optimum_score(const Match *match)
{
    const Par *par = &match->par;
    if (!par->best)
        return par->stage <= PAR_OPTIMUM ? (Phrase){"…"} : (Phrase){"unknown"};
    Phrase score;
    int most = match_at_most(match);
    g_snprintf(score.text, sizeof score.text, par->at_least == most ? "%d" : "%d to %d",
               par->at_least, most);
    return score;
}

static char *state_fact(const RepselTask *task, int example, const char *verb, bool output)
{
    g_autofree char *name = repsel_task_describe(task, example);
    g_autofree char *printable = text_printable(name);
    g_autofree char *brief = text_shorten(printable, LONGEST_NAME);
    return g_strdup_printf("%s %s %s", brief, verb, repsel_task_terms(task)->outputs[output]);
}

char *challenge_fact(const RepselTask *task, int example)
{
    return state_fact(task, example, "is", task->outputs[example]);
}

static Phrase picks(const Match *match)
{
    return phrase_count(match->yours->n_subset, repsel_task_terms(match->task)->example);
}

static char *narrate_pending(const Match *match)
{
    return g_strdup_printf("Checking your %s…%s", picks(match).text,
                           match_witness(match) ? " The witness on show is an earlier one." : "");
}

static char *narrate_witness(const Match *match)
{
    const RepselTerms *terms = repsel_task_terms(match->task);
    const RepselEvent *witness = match_witness(match);
    if (match->yours->n_subset == 0)
        return g_strdup_printf(
            "Pick as few %ss as you can, so that among %s, whatever fits them fits all %d. Until "
            "then you see a witness, which fits your picks but is wrong. Picking one of its "
            "mistakes rules it out.",
            terms->example, witness->scope, match->task->n_examples);
    int example = witness->wrong[0];
    g_autofree char *error =
        state_fact(match->task, example, "comes out", !match->task->outputs[example]);
    return g_strdup_printf("Not yet representative: this %s fits your %s but gets %d wrong. %s %s.",
                           terms->program, picks(match).text, witness->n_wrong,
                           witness->n_wrong == 1 ? "In it," : "For one,", error);
}

static Phrase against_predictor(const Match *match)
{
    Phrase words = {""};
    if (!match->par.network)
        return words;
    int lead = match->par.network->n_subset - match->yours->n_subset;
    const char *opening = lead > 0 ? "You beat the" : lead == 0 ? "You tie with the" : "The";
    g_snprintf(words.text, sizeof words.text, " %s %s%s.", opening, view_predictor(match->task),
               lead < 0 ? " needs fewer" : "");
    return words;
}

static const char *advice(const Match *match)
{
    if (match_is_optimal(match, match->yours->n_subset))
        return " That is the optimum: no smaller subset is representative.";
    if (match->ruling.irreducible == REPSEL_NO)
        return " But some pick follows from the others: can you drop it?";
    if (match->ruling.irreducible != REPSEL_YES)
        return "";
    return match_at_most(match) < match->yours->n_subset
               ? " No pick can simply go, yet a smaller subset exists: try a swap."
               : " No pick can simply go, and no smaller subset is known.";
}

static char *narrate_proof(const Match *match)
{
    return g_strdup_printf(
        "Proved representative: whatever fits your %s fits all %d, among %s.%s%s",
        picks(match).text, match->task->n_examples, match->ruling.check->last->scope,
        against_predictor(match).text, advice(match));
}

static char *narrate_undecided(const Match *match)
{
    const char *reason = match->ruling.check ? match->ruling.check->last->reason : NULL;
    return g_strdup_printf("Undecided: the check of your %s gave no answer (%s), so nothing is "
                           "claimed. Another pick starts another check.",
                           picks(match).text,
                           reason ? reason : "time ran out; --timeout allows more");
}

char *challenge_narrate(const Match *match)
{
    static char *(*const narrators[])(const Match *) = {[RULING_PENDING] = narrate_pending,
                                                        [RULING_REFUTED] = narrate_witness,
                                                        [RULING_PROVED] = narrate_proof,
                                                        [RULING_UNDECIDED] = narrate_undecided};
    if (match->par.obstacle)
        return g_strdup_printf("This file makes no challenge: %s.", match->par.obstacle);
    if (!match->par.space)
        return g_strdup_printf("Making sure that some %s fits…",
                               repsel_task_terms(match->task)->program);
    return narrators[match->ruling.kind](match);
}
