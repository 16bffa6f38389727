/* A small menu in the middle of the screen. */
#pragma once

#include "scene.h"
#include "text.h"

enum { MOST_CHOICES = 10 };

typedef struct {
    const char *title;
    int count, selected;
    Phrase labels[MOST_CHOICES];
    const char *remarks[MOST_CHOICES];
} Choices;

void choices_draw(Scene *scene, const Choices *choices);
