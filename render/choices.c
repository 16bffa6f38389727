#include "choices.h"

enum { WIDTH = 56, OTHER_ROWS = 4, LABEL_COLUMNS = 7 };

void choices_draw(Scene *scene, const Choices *choices)
{
    /* A click anywhere else cancels. */
    scene_spot(scene, (Box){0, 0, scene->width, scene->height}, SPOT_KEY, '\033');
    Pen pen = scene_dialog(scene, WIDTH, choices->count + OTHER_ROWS, choices->title);
    for (int k = MAX(choices->selected + 1 - pen.box.height, 0); k < choices->count; k++) {
        bool selected = k == choices->selected;
        pen_write(&pen, selected ? STYLE_CURRENT : STYLE_STRONG, "%s %-*s", selected ? "›" : " ",
                  LABEL_COLUMNS, choices->labels[k].text);
        pen_write(&pen, STYLE_PLAIN, " %s", choices->remarks[k]);
        pen.column = pen.box.width;
        pen_spot(&pen, 0, SPOT_CHOICE, k);
        pen_next_line(&pen);
    }
    pen_next_line(&pen);
    pen_button(&pen, '\n', "Enter", "change");
    pen_button(&pen, '\033', "Esc", "cancel");
}
