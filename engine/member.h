/* A program on the committee, boiled down to its JSON and one bit for each example. */
#pragma once

#include "domain.h"

typedef struct {
    RepselMember listed; /* its JSON is a GRefString, which events share */
    const RepselTask *task;
    void *program;
    guint64 *wrong; /* NULL until it is examined */
} Member;

/* Takes over the program. */
Member *member_new(const RepselTask *task, void *program);
void member_free(Member *member);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Member, member_free)

/* Runs the program on every example. The functions below need that done. */
void member_examine(Member *member);
/* The first of these ints that it gets wrong; -1 if none. */
int member_first_mistake(const Member *member, const GArray *examples);
/* Adds `weight` to the tally of each example that it gets wrong. */
void member_vote(const Member *member, guint16 *against, int weight);
