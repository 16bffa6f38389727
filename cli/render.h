/* The parts of repsel render. */
#pragma once

#include "commands.h"
#include "figure/painter.h"

enum { MEDIUM_TEXT = MEDIUM_PDF + 1 };

/* The Medium that an output's extension asks for, or MEDIUM_TEXT; else -1. */
int render_medium(const char *path, GError **error);
/* Paints the scene as the arguments and the path's extension ask. */
GBytes *render_scene(const Scene *scene, const char *path, const Arguments *arguments,
                     GError **error);
/* The index of an option's value among the names, which NULL ends; else -1. */
int render_choice(const char *option, const char *value, const char *const *names, GError **error);

/* These write every output, whose names and theme have been checked. */
bool render_program(const Arguments *arguments, GBytes *content, GError **error);
bool render_problem(const Arguments *arguments, GBytes *content, GError **error);
bool render_run(const Arguments *arguments, GBytes *content, GError **error);
