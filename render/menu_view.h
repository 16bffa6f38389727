/* The opening menu: two columns of two sections each, and a preview if there is room. */
#pragma once

#include "repsel.h"
#include "scene.h"

typedef enum {
    SECTION_LESSONS,
    SECTION_CHALLENGES,
    SECTION_SAMPLES, /* begins the second column */
    SECTION_OWN,
    SECTIONS,
} MenuSection;

typedef struct {
    MenuSection section;
    char *title, *summary;
    char *command; /* what would follow "repsel-tui"; NULL if the user must say */
    bool done;
} MenuEntry;

typedef struct {
    const GArray *entries; /* of MenuEntries, in the order of their sections */
    int selected;
    const RepselState *preview; /* of the selected entry's task; or NULL */
    const char *problem;        /* stands in for its summary; or NULL */
    GBytes *source;             /* text to show, if there is no preview; or NULL */
} MenuFrame;

/* All but the last row, which is the footer's. Each entry is a SPOT_CHOICE. */
void menu_view_draw(Scene *scene, const MenuFrame *frame);
/* Whether a scene this wide has room for a preview. */
bool menu_view_previews(int width);
