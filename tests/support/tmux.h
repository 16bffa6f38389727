/* A real terminal: an interactive shell in a private tmux server, in the scratch folder. */
#pragma once

#include "support.h"

/* Types the command at a fresh shell. When it ends, the shell prints "exit=" and its code. */
void tmux_start(int width, int height, const char *command);
void tmux_stop(void);

Outcome tmux(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Key names, as tmux's send-keys takes them. */
void tmux_press(const char *keys);

/* Waits for the text and returns the screen. Fails the test, with the screen, if it never comes. */
const char *tmux_expect(const char *text);
/* The two together. */
const char *tmux_answer(const char *keys, const char *text);
const char *tmux_screen(void);
/* The screen with the escape sequences of its colours. */
const char *tmux_screen_in_colour(void);

/* The process that the shell is running. */
int tmux_child(void);
/* Waits for the exit code, and checks that the terminal is as the shell left it. */
void tmux_expect_exit(int code);
/* Presses the keys, expects that exit, and stops tmux. */
void tmux_finish(const char *keys, int code);
