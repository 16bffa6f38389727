/* The items of an ordering task and the relations between them. */
#pragma once

#include "repsel.h"

enum { MAX_ITEMS = 50000 };

/* How a file writes a relation. The value of a table's form is its separator. */
typedef enum {
    FORM_SIGNS = '<',
    FORM_TABS = '\t',
    FORM_COMMAS = ',',
    FORM_SEMICOLONS = ';',
    FORM_WORDS = ' ',
} Form;

typedef struct {
    Form form;
    char *header;  /* may be NULL */
    bool reversed; /* the header puts the upper item first */
} Style;

typedef struct {
    RepselOrdering base;
    int n_examples;
    bool *outputs;
    Style style;
    GHashTable *items;       /* by name */
    GHashTable *examples[2]; /* by output, then by relation */
    RepselDiagram *diagram;  /* NULL until it is asked for */
} Ordering;

/* With room for `capacity` examples. */
Ordering *ordering_new(int capacity);
void ordering_free(Ordering *ordering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ordering, ordering_free)

/* The number of the item, or -1 if there is none. */
int ordering_find_item(const Ordering *ordering, const char *name);
/* The number of the item, which is added if it is new; -1 if that would exceed MAX_ITEMS. */
int ordering_add_item(Ordering *ordering, const char *name);

/* The number of the example, or -1 if there is none. */
int ordering_find(const Ordering *ordering, RepselRelation relation, bool output);
/* False if the example is there already. */
bool ordering_add(Ordering *ordering, RepselRelation relation, bool output);
/* The example that says the same the other way round, as `b >= a` does for `a < b`; -1 if none. */
int ordering_twin(const Ordering *ordering, int example);

/* What an example says, however it is spelled. */
typedef struct {
    int lower, upper;
} Edge;

static inline Edge ordering_edge(const Ordering *ordering, int example)
{
    RepselRelation r = ordering->base.relations[example];
    return ordering->outputs[example] ? (Edge){r.left, r.right} : (Edge){r.right, r.left};
}

/* `a >= a`, which every order gets right. */
static inline bool ordering_is_trivial(const Ordering *ordering, int example)
{
    RepselRelation r = ordering->base.relations[example];
    return r.left == r.right && !ordering->outputs[example];
}
