#include "recording/event_line.h"

#include "domain.h"
#include "event.h"
#include "recording/lists.h"

enum { LONGEST_REACH = 255 };

static cJSON *write_program(Slot slot)
{
    const char *program = *(char **)slot.member;
    return program ? cJSON_CreateRaw(program) : NULL;
}

static bool read_program(Slot slot, const cJSON *json)
{
    *(char **)slot.member = json_print(json);
    return slot.task->domain->is_program(slot.task, json);
}

static const Codec program_codec = {write_program, read_program, "a program for this input"};

static const char *const kind_names[] = {
    [REPSEL_STARTED] = "started",
    [REPSEL_CONVENED] = "convened",
    [REPSEL_PICKED] = "picked",
    [REPSEL_CANDIDATE] = "candidate",
    [REPSEL_COUNTEREXAMPLE] = "counterexample",
    [REPSEL_STALLED] = "stalled",
    [REPSEL_WITNESS] = "witness",
    [REPSEL_PROVED] = "proved",
    [REPSEL_DROPPED] = "dropped",
    [REPSEL_EDITED] = "edited",
    [REPSEL_FINISHED] = "finished",
    NULL,
};

static const char *const claim_names[] = {
    [REPSEL_UNPROVED] = "unproved", [REPSEL_YES] = "yes", [REPSEL_NO] = "no", NULL};

#define AT(member) offsetof(RepselEvent, member)

static const Field event_fields[] = {
    {"event", &enum_codec, AT(kind), .names = kind_names, .required = true},
    {"status", &enum_codec, AT(status), .names = status_names},
    {"reason", &text_codec, .at = AT(reason)},
    {"conflict", &examples_codec, AT(conflict), .count_at = AT(n_conflicting)},
    {"suspects", &examples_codec, AT(suspects), .count_at = AT(n_suspects)},
    {"picks", &picks_codec, AT(picks), .count_at = AT(n_picks)},
    {"dropped", &examples_codec, AT(dropped), .count_at = AT(n_dropped)},
    {"voters", &count_codec, AT(n_voters), .most = REPSEL_MOST_MEMBERS},
    {"committee", &members_codec, AT(committee), .count_at = AT(n_members)},
    {"least", &float_codec, AT(least), .most = 1},
    {"programs", &double_codec, .at = AT(programs)},
    {"representative", &enum_codec, AT(representative), .names = claim_names},
    {"irreducible", &enum_codec, AT(irreducible), .names = claim_names},
    {"scope", &label_codec, .at = AT(scope)},
    {"determined", &enum_codec, AT(determined), .names = claim_names},
    {"open_holes", &open_holes_codec, AT(open_holes), .count_at = AT(n_open_holes)},
    {"program", &program_codec, .at = AT(program_json)},
    {"text", &text_codec, .at = AT(program_text)},
    {"cost", &int_codec, .at = AT(cost)},
    {"wrong", &examples_codec, AT(wrong), .count_at = AT(n_wrong)},
    {"solver_calls", &int_codec, .at = AT(solver_calls)},

    {"method", &name_codec, AT(plan.method), .required = true},
    {"predictor", &name_codec, .at = AT(plan.predictor)},
    {"space", &name_codec, AT(plan.space), .required = true},
    {"wider_space", &name_codec, .at = AT(plan.wider_space)},
    {"states", &int_codec, .at = AT(plan.states)},
    {"solver", &name_codec, AT(plan.solver), .required = true},
    {"counterexample", &name_codec, AT(plan.counterexample), .required = true},
    {"threshold", &double_codec, AT(plan.threshold), .most = 1, .required = true},
    {"reach", &int_codec, AT(plan.reach), .most = LONGEST_REACH},
    {"hints", &flag_codec, .at = AT(plan.hints)},
    {"seed", &seed_codec, .at = AT(plan.seed)},

    {"select_seconds", &double_codec, .at = AT(seconds.select)},
    {"encode_seconds", &double_codec, .at = AT(seconds.encode)},
    {"solve_seconds", &double_codec, .at = AT(seconds.solve)},
    {"check_seconds", &double_codec, .at = AT(seconds.check)},
    {"prove_seconds", &double_codec, .at = AT(seconds.prove)},
    {"seconds", &double_codec, .at = AT(seconds.total)},

    {"predictions", &predictions_codec, AT(predictions), .count_at = AT(n_predictions)},
    {},
};

cJSON *event_line_write(const RepselEvent *event)
{
    return fields_write(event_fields, event, cJSON_CreateObject());
}

RepselEvent *event_line_read(const cJSON *json, const RepselTask *task, GError **error)
{
    g_autoptr(RepselEvent) event = event_new(REPSEL_STARTED);
    return fields_read(event_fields, json, event, task, error) ? g_steal_pointer(&event) : NULL;
}
