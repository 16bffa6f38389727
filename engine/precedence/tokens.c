#include "precedence/tokens.h"

#include <string.h>

#include "error.h"

static bool starts(const Lexer *lexer, const char *text)
{
    size_t length = strlen(text);
    return (size_t)(lexer->end - lexer->at) >= length && memcmp(lexer->at, text, length) == 0;
}

static char ahead(const Lexer *lexer, int distance)
{
    return (char)(lexer->end - lexer->at > distance ? lexer->at[distance] : '\0');
}

static void advance(Lexer *lexer)
{
    lexer->line += *lexer->at == '\n' || (*lexer->at == '\r' && ahead(lexer, 1) != '\n');
    lexer->at++;
}

static bool is_in_word(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

/* False if a comment is never closed. Provers begin their own remarks with #. */
static bool skip_space(Lexer *lexer)
{
    while (lexer->at < lexer->end) {
        char c = *lexer->at;
        lexer->token.line = lexer->line;
        if (g_ascii_isspace(c)) {
            advance(lexer);
        } else if (c == '%' || c == '#') {
            while (lexer->at < lexer->end && *lexer->at != '\n' && *lexer->at != '\r')
                lexer->at++;
        } else if (c == '/' && ahead(lexer, 1) == '*') {
            for (lexer->at += 2; !starts(lexer, "*/"); advance(lexer))
                if (lexer->at == lexer->end)
                    return false;
            lexer->at += 2;
        } else if (!g_ascii_isprint(c) && (starts(lexer, "\u00a0") || starts(lexer, "\ufeff"))) {
            lexer->at = g_utf8_next_char(lexer->at);
        } else {
            break;
        }
    }
    return true;
}

static TokenKind bad(Lexer *lexer, const char *fault)
{
    lexer->fault = fault;
    return TOKEN_BAD;
}

static TokenKind scan_quoted(Lexer *lexer)
{
    const char *start = lexer->at++;
    for (; ahead(lexer, 0) != *start; lexer->at++) {
        lexer->at +=
            ahead(lexer, 0) == '\\' && (ahead(lexer, 1) == *start || ahead(lexer, 1) == '\\');
        if (g_ascii_iscntrl(ahead(lexer, 0)))
            return bad(lexer, "a quote that is not closed on its line");
    }
    if (!g_utf8_validate_len(start, ++lexer->at - start, NULL))
        return bad(lexer, "a name that is not UTF-8 text");
    return *start == '"' ? TOKEN_OBJECT : TOKEN_WORD;
}

static void skip_digits(Lexer *lexer)
{
    while (g_ascii_isdigit(ahead(lexer, 0)))
        lexer->at++;
}

static TokenKind scan_number(Lexer *lexer)
{
    lexer->at++;
    skip_digits(lexer);
    if ((ahead(lexer, 0) == '.' || ahead(lexer, 0) == '/') && g_ascii_isdigit(ahead(lexer, 1))) {
        lexer->at++;
        skip_digits(lexer);
    }
    int sign = ahead(lexer, 1) == '+' || ahead(lexer, 1) == '-';
    if (g_ascii_tolower(ahead(lexer, 0)) == 'e' && g_ascii_isdigit(ahead(lexer, 1 + sign))) {
        lexer->at += 1 + sign;
        skip_digits(lexer);
    }
    return TOKEN_OBJECT;
}

static TokenKind scan(Lexer *lexer)
{
    char c = *lexer->at;
    if (c == '\'' || c == '"')
        return scan_quoted(lexer);
    if (g_ascii_isdigit(c) || ((c == '+' || c == '-') && g_ascii_isdigit(ahead(lexer, 1))))
        return scan_number(lexer);
    if (g_ascii_isalpha(c) || c == '$') {
        while (ahead(lexer, 0) == '$')
            lexer->at++;
        while (is_in_word(ahead(lexer, 0)))
            lexer->at++;
        return g_ascii_isupper(c) ? TOKEN_VARIABLE : TOKEN_WORD;
    }
    if (!g_ascii_ispunct(c))
        return bad(lexer, c ? "a character that TPTP allows only in quotes and comments"
                            : "a NUL byte; save the file as UTF-8");
    lexer->at += 1 + (c == '!' && ahead(lexer, 1) == '=');
    return TOKEN_SIGN;
}

void lexer_next(Lexer *lexer)
{
    Token *token = &lexer->token;
    if (token->kind == TOKEN_BAD)
        return;
    bool closed = skip_space(lexer);
    token->text = lexer->at;
    if (!closed)
        token->kind = bad(lexer, "a comment that is never closed");
    else
        token->kind = lexer->at == lexer->end ? TOKEN_END : scan(lexer);
    token->length = (int)(lexer->at - token->text);
}

Lexer lexer_on(const char *text, size_t size)
{
    Lexer lexer = {text, text + size, 1, .token.line = 1};
    lexer_next(&lexer);
    return lexer;
}

bool token_is(Token token, const char *text)
{
    return token.length && token.text[0] == text[0] && token.kind != TOKEN_BAD &&
           strncmp(token.text, text, token.length) == 0 && !text[token.length];
}

bool lexer_take(Lexer *lexer, const char *text)
{
    bool found = token_is(lexer->token, text);
    if (found)
        lexer_next(lexer);
    return found;
}

bool lexer_expect(Lexer *lexer, const char *text, GError **error)
{
    if (lexer_take(lexer, text))
        return true;
    g_autofree char *wanted = g_strdup_printf("'%s'", text);
    return lexer_fail(lexer, wanted, error);
}

bool lexer_name(Lexer *lexer, Token *name, GError **error)
{
    *name = lexer->token;
    if (name->kind != TOKEN_WORD && name->kind != TOKEN_OBJECT)
        return lexer_fail(lexer, "a formula's name", error);
    lexer_next(lexer);
    return true;
}

bool lexer_fail(const Lexer *lexer, const char *wanted, GError **error)
{
    enum { LONGEST_SHOWN = 40 };
    Token token = lexer->token;
    if (token.kind == TOKEN_BAD)
        return fail(error, REPSEL_ERROR_INPUT, "line %d: %s", token.line, lexer->fault);
    if (token.kind == TOKEN_END)
        return fail(error, REPSEL_ERROR_INPUT, "line %d: expected %s, but the file ends",
                    token.line, wanted);
    g_autofree char *shown = g_utf8_make_valid(token.text, MIN(token.length, LONGEST_SHOWN));
    return fail(error, REPSEL_ERROR_INPUT, "line %d: expected %s, but found %s", token.line, wanted,
                shown);
}

Token token_plain(Token token)
{
    if (token.length < 3 || token.text[0] != '\'' || !g_ascii_islower(token.text[1]))
        return token;
    for (int k = 2; k < token.length - 1; k++)
        if (!is_in_word(token.text[k]))
            return token;
    return (Token){token.kind, token.text + 1, token.length - 2, token.line};
}
