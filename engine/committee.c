#include "committee.h"

#include "dissent.h"
#include "member.h"
#include "random.h"

enum { USUAL_SEATS = 16, FEWEST_MISSES = 3 };

struct Committee {
    Predictor base;
    const RepselTask *task;
    const void *space;
    const RepselOptions *options;
    const Budget *budget;
    bool leads;
    guint seats;

    GArray *subset; /* of ints */
    Sampler *sampler;
    bool *told; /* by example: the sampler has it */
    GRand *random;
    Answer answer;
    GError *error;

    GPtrArray *members;
    guint16 *against; /* by example: the members that get it wrong */
    float *p_true;    /* by example, as last predicted */
    bool changed;     /* since the last report */
};

static void observe(Predictor *base, int example)
{
    g_array_append_val(((Committee *)base)->subset, example);
}

/* The sampler hears only of examples that some program was seen to fail, so a subset of thousands
 * costs it no more than the few that matter. */
static void tell(Committee *self, int example)
{
    if (!self->told[example] && self->answer == ANSWER_FOUND)
        self->sampler->constrain(self->sampler, example);
    self->told[example] = true;
}

static void seat(Committee *self, Member *member)
{
    member_vote(member, self->against, +1);
    g_ptr_array_add(self->members, member);
    self->changed = true;
}

static void unseat(Committee *self, guint index)
{
    member_vote(self->members->pdata[index], self->against, -1);
    g_ptr_array_remove_index(self->members, index);
    self->changed = true;
}

/* Returns whether any was ruled out. */
static bool unseat_refuted(Committee *self)
{
    guint before = self->members->len;
    for (guint k = before; k-- > 0;) {
        int mistake = member_first_mistake(self->members->pdata[k], self->subset);
        if (mistake >= 0) {
            tell(self, mistake);
            unseat(self, k);
        }
    }
    return self->members->len < before;
}

/* The sampler's next program; NULL if it has none or stalls. A stall leaves a seat empty. If it
 * leaves them all so, CEGIS takes over, unless selection is all that the run is for. */
static void *sample(Committee *self)
{
    Budget budget = *self->budget;
    bool insists = self->leads && self->options->select_only && !self->members->len;
    budget.conflicts = insists ? 0 : self->options->patience;
    void *program = NULL;
    Answer answer =
        budget_must_stop(&budget)
            ? ANSWER_STOPPED
            : self->sampler->draw(self->sampler, self->random, &budget, &program, &self->error);
    self->answer = answer == ANSWER_STALLED ? ANSWER_FOUND : answer;
    return answer == ANSWER_FOUND ? program : NULL;
}

static bool is_seated(const Committee *self, const char *json)
{
    for (guint k = 0; k < self->members->len; k++)
        if (g_str_equal(((const Member *)self->members->pdata[k])->listed.program_json, json))
            return true;
    return false;
}

/* A program that fits the subset and is not yet a member; NULL if this draw gives none. */
static Member *draw(Committee *self)
{
    for (void *program; self->answer == ANSWER_FOUND && (program = sample(self));) {
        g_autoptr(Member) member = member_new(self->task, program);
        if (is_seated(self, member->listed.program_json))
            return NULL;
        member_examine(member);
        int mistake = member_first_mistake(member, self->subset);
        if (mistake < 0)
            return g_steal_pointer(&member);
        if (self->told[mistake]) {
            self->answer = ANSWER_FAILED;
            g_set_error(&self->error, REPSEL_ERROR, REPSEL_ERROR_SOLVER,
                        "the solver's program fails the subset");
        }
        tell(self, mistake);
    }
    return NULL;
}

/* When draws keep giving the same programs, few are left, and seats stay empty. */
static void fill_seats(Committee *self)
{
    guint most_misses = MAX(FEWEST_MISSES, self->seats / 4);
    for (guint misses = 0; self->members->len < self->seats && misses < most_misses;) {
        Member *member = draw(self);
        misses = member ? 0 : misses + 1;
        if (member)
            seat(self, member);
    }
}

static bool is_unanimous(const Committee *self)
{
    for (guint k = 0; k < self->members->len; k++)
        if (((const Member *)self->members->pdata[k])->listed.n_wrong)
            return false;
    return true;
}

/* Unanimity ends selection, so it gets a second opinion: as many draws again. */
static void seek_dissenter(Committee *self)
{
    for (guint k = 0; k < self->seats && is_unanimous(self); k++) {
        g_autoptr(Member) member = draw(self);
        if (!member || !member->listed.n_wrong)
            continue;
        if (self->members->len == self->seats)
            unseat(self, 0);
        seat(self, g_steal_pointer(&member));
    }
}

static void count_votes(Committee *self, GArray *predictions)
{
    int size = (int)self->members->len;
    for (int e = 0; size && e < self->task->n_examples; e++) {
        int for_true = self->task->outputs[e] ? size - self->against[e] : self->against[e];
        RepselPrediction prediction = {e, (float)for_true / (float)size};
        if (prediction.p_true != self->p_true[e])
            g_array_append_val(predictions, prediction);
        self->p_true[e] = prediction.p_true;
    }
}

static void start_sampler(Committee *self)
{
    const RepselDomain *domain = self->task->domain;
    self->sampler = (domain->sampler_new ? domain->sampler_new : dissent_sampler_new)(
        self->task, self->space, self->options, &self->error);
    self->answer = self->sampler ? ANSWER_FOUND : ANSWER_FAILED;
}

static void update(Predictor *base, GArray *predictions)
{
    Committee *self = (Committee *)base;
    if (!self->sampler && self->answer == ANSWER_FOUND)
        start_sampler(self);
    if (self->members->len && !unseat_refuted(self))
        return;
    fill_seats(self);
    if (self->leads && self->members->len)
        seek_dissenter(self);
    count_votes(self, predictions);
}

static void free_committee(Predictor *base)
{
    Committee *self = (Committee *)base;
    if (self->sampler)
        self->sampler->free(self->sampler);
    g_clear_error(&self->error);
    g_array_unref(self->subset);
    g_ptr_array_unref(self->members);
    g_rand_free(self->random);
    g_free(self->told);
    g_free(self->against);
    g_free(self->p_true);
    g_free(self);
}

Committee *committee_new(const RepselTask *task, const void *space, const RepselOptions *options,
                         const Budget *budget, bool leads)
{
    Committee *self = g_new(Committee, 1);
    *self = (Committee){.base = {.observe = observe, .update = update, .free = free_committee},
                        .task = task,
                        .space = space,
                        .options = options,
                        .budget = budget,
                        .leads = leads,
                        .seats = options->committee > 0 ? options->committee : USUAL_SEATS,
                        .subset = g_array_new(FALSE, FALSE, sizeof(int)),
                        .told = g_new0(bool, task->n_examples),
                        .random = random_new(options->seed, STREAM_COMMITTEE),
                        .answer = ANSWER_FOUND,
                        .members = g_ptr_array_new_with_free_func((GDestroyNotify)member_free),
                        .against = g_new0(guint16, task->n_examples),
                        .p_true = g_new(float, task->n_examples)};
    for (int e = 0; e < task->n_examples; e++)
        self->p_true[e] = -1;
    return self;
}

Predictor *committee_predictor(Committee *committee)
{
    return &committee->base;
}

int committee_size(const Committee *committee)
{
    return (int)committee->members->len;
}

Answer committee_answer(const Committee *committee, GError **error)
{
    if (committee->error)
        g_propagate_error(error, g_error_copy(committee->error));
    return committee->answer;
}

void committee_report(Committee *committee, RepselEvent *event)
{
    if (!committee->changed)
        return;
    committee->changed = false;
    event->n_members = committee_size(committee);
    event->committee = g_new(RepselMember, event->n_members);
    for (int k = 0; k < event->n_members; k++) {
        Member *member = committee->members->pdata[k];
        event->committee[k] = member->listed;
        g_ref_string_acquire(member->listed.program_json);
        member->listed.is_new = false;
    }
}
