/* What the test programs share. They run from the top of the source tree. */
#pragma once

#include "drawing/picture.h"
#include "drawing/space.h"
#include "json.h"

/* Sets up TAP, and a scratch folder in which the shell finds the built programs and `samples`. */
void support_init(int *argc, char ***argv);
/* Runs the tests and removes the scratch folder. */
int support_run(void);

/* A path in the scratch folder, good until the program ends. */
const char *scratch(const char *name);
/* The content of a file in the scratch folder, or NULL. Good until the program ends. */
const char *scratch_text(const char *name);
const char *scratch_write(const char *name, GBytes *content);

typedef struct {
    int code;
    const char *out, *err; /* good until the program ends */
} Outcome;

/* Runs a shell command in the scratch folder. */
Outcome shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Pauses between two looks at something awaited `since` a monotonic time. False when even the
 * slowest machine has had long enough, or the test has failed already. */
bool is_patient(gint64 since);
/* Repeats a shell command until it succeeds. False if patience runs out. */
bool eventually(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Its letter in /proc, such as R for running. A process that is gone counts as Z. */
char process_state(int pid);
/* Waits for that letter, and fails the test if it never comes. */
void expect_state(int pid, char state);

/* The operand and options of a run that picks once and then solves for an hour on any machine,
 * since it must refute every DFA smaller than one of 200 states. */
const char *endless(void);

/* A command that caps the address space of those after it; "" under a sanitizer, which needs all.
 */
const char *memory_cap(int megabytes);

#define assert_contains(text, part)            \
    G_STMT_START                               \
    {                                          \
        const char *whole_ = (text);           \
        if (!whole_ || !strstr(whole_, part))  \
            g_assert_cmpstr(whole_, ==, part); \
    }                                          \
    G_STMT_END

/* A member by a path such as "program.groups.0.origin"; NULL if there is none. */
const cJSON *json_at(const cJSON *json, const char *path);

RepselPicture *picture_of(const Drawing *drawing);
/* A task from rows such as "#..\n.#.\n". */
RepselTask *task_from_art(const char *art);
RepselTask *task_from_sample(const char *name);
/* Every event of a run, in an array that owns them. */
GPtrArray *log_of_run(const RepselTask *task, RepselOptions options);
RepselState *state_after(const RepselTask *task, const GPtrArray *log);
