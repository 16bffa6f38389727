/* Asks for a format and a file name, and writes the file. Asks again before replacing one. */
#pragma once

#include "key.h"
#include "repsel.h"
#include "scene.h"

typedef struct {
    const char *title;     /* "Subset as CSV" */
    const char *kind;      /* "subset", as in the suggested name "tree-subset.csv" */
    const char *extension; /* ".csv" */
    const char *remark;    /* or NULL */
    const char *variant;   /* "SVG", if it shares a row with its neighbours of the same title */
} SaveFormat;

/* The content of a file in the format that was offered `index`th, from 0. */
typedef GBytes *(*SaveContent)(const void *subject, int index, GError **error);

typedef struct SavePrompt SavePrompt;

/* `input` is the file that the subject came from, which names the new one and is never replaced;
 * or NULL. It and the subject must outlive the prompt. Offer a format before anything else. */
SavePrompt *save_prompt_new(const char *title, const char *input, SaveContent content,
                            const void *subject);
/* The same with a task's files as the input. */
SavePrompt *save_prompt_new_for(const char *title, const RepselTask *task, SaveContent content,
                                const void *subject);
void save_prompt_free(SavePrompt *prompt);
void save_prompt_offer(SavePrompt *prompt, SaveFormat format);
/* Selects the first format of this kind. */
void save_prompt_prefer(SavePrompt *prompt, const char *kind);

/* False once the prompt is done. If it wrote a file, `notice` then says so. */
bool save_prompt_press(SavePrompt *prompt, Key key, Mouse mouse, char **notice);
void save_prompt_draw(const SavePrompt *prompt, Scene *scene);
