/* All that is known of one problem and the precedences tried on it. The views draw from this. */
#pragma once

#include "repsel.h"
#include "text.h"

#define HOW_TO_GET_E "To get E on Debian or Ubuntu: sudo apt install eprover"

/* One precedence, and what the prover made of it. */
typedef struct {
    int *precedence;
    Phrase origin;         /* "shuffled", "mul up" */
    RepselAttempt attempt; /* has no status until the prover has run */
} Tryout;

typedef enum { ORDER_RECOMMENDED, ORDER_FREQUENCY, ORDER_YOURS, ORDERS } OrderName;

/* In lower case, and NULL last. */
extern const char *const order_names[];

typedef struct {
    char *path, *model;
    RepselProblem *problem; /* NULL until it is read, as are the next three */
    GStrv clauses;
    float *costs;
    Tryout *orders[ORDERS]; /* equal precedences are one tryout */
    GPtrArray *history;     /* of the Tryouts that the prover has run, the first first */
    GError *trouble;        /* why there is no problem, or else no effort */
} Docket;

/* The proof of least effort so far, and the first of equals; or NULL. */
const Tryout *docket_best(const Docket *docket);
/* The most effort of any attempt, and at least 1. */
int docket_most_effort(const Docket *docket);
int docket_place(const Docket *docket, OrderName order, int symbol);

/* "f < a < b" */
char *docket_chain(const Docket *docket, OrderName order);
/* The trouble, and what to do about it if the prover is missing. */
char *docket_advice(const Docket *docket);
/* The symbols, the orders and the efforts, as plain text. */
char *docket_text(const Docket *docket);
