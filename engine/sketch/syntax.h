/* The S-expressions of an SMT-LIB file. Z3 sees only what is printed from these trees, never the
 * file, so it does not matter where its scanner would disagree with this one. */
#pragma once

#include "error.h"

typedef struct Node Node;
struct Node {
    enum { NODE_LIST, NODE_NAME, NODE_NUMBER, NODE_KEYWORD, NODE_OTHER } kind;
    int line;
    char *text; /* a name has no bars, and a list has the empty text */
    int count;
    Node **items;
};

/* A list of everything in the file. */
Node *syntax_read(GBytes *content, GError **error);
void node_free(Node *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_free)

bool node_is(const Node *node, const char *name);
/* Whether it is a list that begins with that name. */
bool node_begins(const Node *node, const char *name);

/* Appends a node that holds no NODE_OTHER. `line` is the one on which the text ends, and moves on
 * so that each token is on the line that it came from. */
void node_print(const Node *node, GString *text, int *line);

/* Whether the word is among those of a list, which has a space on both sides of each. */
bool is_among(const char *word, const char *list);

/* Sets an input error that names the line, and is false. */
#define fail_at(error, line, format, ...) \
    fail(error, REPSEL_ERROR_INPUT, "line %d: " format, line, ##__VA_ARGS__)
