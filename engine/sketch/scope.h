/* The names that a sketch has introduced, and the check of its terms against them. Sorts are left
 * to Z3. This refuses first what Z3 would take but repsel cannot, or would take too long over. */
#pragma once

#include "sketch/syntax.h"

typedef struct Scope Scope;

Scope *scope_new(void);
void scope_free(Scope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scope, scope_free)

/* The nodes given to these must outlive the scope. */
bool scope_declare(Scope *scope, const Node *name, GError **error);
/* `parameters` is a list of pairs that begin with a name, or NULL. */
bool scope_define(Scope *scope, const Node *name, const Node *parameters, const Node *body,
                  GError **error);
bool scope_check(Scope *scope, const Node *term, GError **error);

bool scope_define_sort(Scope *scope, const Node *name, const Node *meaning, GError **error);
bool scope_find_sort(const Scope *scope, const Node *node, RepselSort *sort, GError **error);

/* Whether the node is a list of pairs that begin with a name. */
bool check_pairs(const Node *list, const char *form, GError **error);
/* Fails with a syntax error that says what should stand in the node's place. */
bool expected(const Node *node, const char *what, GError **error);
