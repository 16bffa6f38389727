/* The words of a TPTP file. */
#pragma once

#include "repsel.h"

typedef enum {
    TOKEN_END,
    TOKEN_WORD,     /* abc, 'A b' or $abc */
    TOKEN_VARIABLE, /* Abc */
    TOKEN_OBJECT,   /* a number, or a "distinct object" */
    TOKEN_SIGN,     /* one character, or != */
    TOKEN_BAD,      /* the lexer's `fault` says why */
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *text;
    int length, line;
} Token;

typedef struct {
    const char *at, *end;
    int line;
    Token token; /* the current one */
    const char *fault;
} Lexer;

/* At its first token. The text must outlive it. */
Lexer lexer_on(const char *text, size_t size);
void lexer_next(Lexer *lexer);

bool token_is(Token token, const char *text);
/* Moves past the current token if it is that one. */
bool lexer_take(Lexer *lexer, const char *text);
/* The same, but anything else is an error. */
bool lexer_expect(Lexer *lexer, const char *text, GError **error);
/* Takes the name of a formula. */
bool lexer_name(Lexer *lexer, Token *name, GError **error);
/* Fails with "line 3: expected WANTED, but found ...". */
bool lexer_fail(const Lexer *lexer, const char *wanted, GError **error);

/* The token without quotes that it does not need, since 'abc' and abc are one name. */
Token token_plain(Token token);
