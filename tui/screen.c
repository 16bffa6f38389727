#include "screen.h"

static Alarm update(const Screen *screen, void *self)
{
    return screen->update ? screen->update(self) : (Alarm){.fd = -1};
}

Leave screen_run(const Screen *screen, void *self, Terminal *terminal)
{
    Leave leave = LEAVE_NOT;
    while (!leave) {
        Alarm alarm = update(screen, self);
        Scene *scene = terminal_new_scene(terminal);
        screen->draw(self, scene);
        terminal_show(terminal, scene);
        if (!terminal_wait(terminal, alarm.fd, alarm.until))
            return LEAVE_INTERRUPTED;
        for (Key key; !leave && (key = terminal_read_key(terminal));) {
            if (key == PRESS_CONTROL('l'))
                terminal_repaint(terminal);
            leave = screen->press(self, key, terminal);
        }
    }
    return leave;
}
