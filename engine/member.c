#include "member.h"

enum { WORD = 64 };

static int count_words(const Member *member)
{
    return (member->task->n_examples + WORD - 1) / WORD;
}

Member *member_new(const RepselTask *task, void *program)
{
    g_autoptr(cJSON) json = task->domain->program_json(task, program);
    g_autofree char *text = json_print(json);
    Member *member = g_new(Member, 1);
    *member = (Member){{g_ref_string_new(text), .is_new = true}, task, .program = program};
    return member;
}

void member_free(Member *member)
{
    g_ref_string_release(member->listed.program_json);
    member->task->domain->free_program(member->program);
    g_free(member->wrong);
    g_free(member);
}

void member_examine(Member *member)
{
    const RepselTask *task = member->task;
    g_autofree bool *outputs = g_new(bool, task->n_examples);
    task->domain->evaluate(task, member->program, outputs);
    member->wrong = g_new0(guint64, count_words(member));
    for (int e = 0; e < task->n_examples; e++) {
        bool wrong = outputs[e] != task->outputs[e];
        member->wrong[e / WORD] |= (guint64)wrong << e % WORD;
        member->listed.n_wrong += wrong;
    }
}

int member_first_mistake(const Member *member, const GArray *examples)
{
    for (guint k = 0; k < examples->len; k++) {
        int example = g_array_index(examples, int, k);
        if (member->wrong[example / WORD] >> example % WORD & 1)
            return example;
    }
    return -1;
}

void member_vote(const Member *member, guint16 *against, int weight)
{
    for (int word = 0; word < count_words(member); word++)
        for (guint64 bits = member->wrong[word]; bits; bits &= bits - 1)
            against[word * WORD + __builtin_ctzll(bits)] += weight;
}
