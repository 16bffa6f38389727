#include "pointer.h"

#include "text.h"

void pointer_drag(int button, const int (*cells)[2], int count)
{
    enum { RELEASE = 3, DRAG = 32, OFFSET = 32 };
    bool sgr = g_str_equal(tmux("display-message -p '#{mouse_sgr_flag}'").out, "1\n");
    g_autoptr(GString) reports = g_string_new(NULL);
    for (int k = 0; k < count + (button < WHEEL_UP); k++) {
        int code = k == 0 || k == count ? button : button + DRAG;
        int x = 1 + cells[MIN(k, count - 1)][0], y = 1 + cells[MIN(k, count - 1)][1];
        if (sgr)
            g_string_append_printf(reports, "\033[<%d;%d;%d%c", code, x, y, k == count ? 'm' : 'M');
        else
            g_string_append_printf(reports, "\033[M%c%c%c", OFFSET + (k == count ? RELEASE : code),
                                   OFFSET + x, OFFSET + y);
    }
    g_autofree char *quoted = g_shell_quote(reports->str);
    tmux("send-keys -l %s", quoted);
}

void pointer_click(int button, int x, int y)
{
    pointer_drag(button, (const int[][2]){{x, y}}, 1);
}

void pointer_click_on(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(tmux_expect(text), "\n", -1);
    for (int y = 0; lines[y]; y++) {
        char *found = strstr(lines[y], text);
        if (found) {
            *found = '\0';
            pointer_click(BUTTON_LEFT, text_width(lines[y]), y);
            return;
        }
    }
}
