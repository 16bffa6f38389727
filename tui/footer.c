#include "footer.h"

#include "text.h"

void footer_add(Footer *footer, Key key, const char *label, const char *word)
{
    g_assert(footer->count < (int)G_N_ELEMENTS(footer->buttons));
    footer->buttons[footer->count++] = (Button){key, label, word};
}

static int width_of(const Footer *footer)
{
    int width = -2;
    for (int k = 0; k < footer->count; k++)
        width += text_width(footer->buttons[k].label) + text_width(footer->buttons[k].word) + 3;
    return width;
}

static bool is_way_out(Key key)
{
    return key == PRESS_ESCAPE || key == '?' || key == 'q';
}

static void drop_least_needed(Footer *footer)
{
    int k = --footer->count;
    while (k > 0 && is_way_out(footer->buttons[k].key))
        k--;
    for (; k < footer->count; k++)
        footer->buttons[k] = footer->buttons[k + 1];
}

void footer_draw(Footer footer, Pen *pen)
{
    while (footer.count > 0 && width_of(&footer) > pen->box.width)
        drop_least_needed(&footer);
    for (const Button *button = footer.buttons; button < footer.buttons + footer.count; button++)
        pen_button(pen, button->key, button->label, button->word);
}
