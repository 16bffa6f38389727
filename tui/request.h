/* What a command line asks of the explorer, with the file that it names read. */
#pragma once

#include "lesson/lesson.h"
#include "options.h"
#include "precedence/lab.h"

typedef struct {
    GStrv words; /* which the arguments point into */
    Arguments *arguments;
    Lesson *lesson;  /* if the file is one */
    bool is_problem; /* for a theorem prover */
} Request;

/* The command line is a list that NULL ends. */
Request *request_parse(char **command_line, GError **error);
void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* For a problem. The request must outlive the lab. */
Lab *request_open_lab(const Request *request, GError **error);
/* Whether it names nothing to open. */
bool request_is_for_menu(const Request *request);
