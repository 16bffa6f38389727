#include "challenge.h"

#include "challenge/challenge_view.h"
#include "challenge_keys.h"
#include "footer.h"

static const char rules[] =
    "Pick as few examples as you can, so that every program that fits them fits all the rest. A "
    "witness is a program that fits your picks and is still wrong; when there is none, your subset "
    "is representative. The predictor's score is its own picks, plus the witnesses' mistakes that "
    "it "
    "took to make them representative. An optimum that is not proved is shown as a range.";

static void draw_help(Scene *scene)
{
    enum { WIDTH = 80, HEIGHT = 22, LABEL_COLUMNS = 11 };
    Pen pen = scene_dialog(scene, WIDTH, HEIGHT, "The challenge (any key closes this)");
    /* On a short screen the keys matter more. */
    if (scene->height >= HEIGHT) {
        pen_wrap(&pen, STYLE_PLAIN, rules);
        pen_next_line(&pen);
        pen_next_line(&pen);
    }
    for (const ChallengeBinding *binding = challenge_key_table; binding->label; binding++) {
        pen_write(&pen, STYLE_ACCENT, "%-*s", LABEL_COLUMNS, binding->label);
        pen_write(&pen, STYLE_PLAIN, "%s", binding->help);
        pen_next_line(&pen);
    }
}

static void draw_footer(Scene *scene, const Game *game)
{
    Footer footer = {};
    for (const ChallengeBinding *binding = challenge_key_table; binding->label; binding++)
        if (binding->footer_word && challenge_key_applies(binding, game))
            footer_add(&footer, binding->keys[0], binding->label, binding->footer_word);
    Pen pen = pen_in(scene, (Box){0, scene->height - 1, scene->width, 1});
    footer_draw(footer, &pen);
}

static void draw(void *self, Scene *scene)
{
    Game *game = self;
    challenge_view_draw(scene, &game->match, &game->board, &game->beside, game->notice);
    draw_footer(scene, game);
    if (game->showing_help)
        draw_help(scene);
    if (game->dialog)
        save_prompt_draw(game->dialog, scene);
}

static Leave press(void *self, Key key, Terminal *terminal)
{
    Game *game = self;
    Mouse mouse = terminal_mouse(terminal);
    if (key == PRESS_MOUSE && mouse.action == MOUSE_RELEASE)
        return LEAVE_NOT;
    g_clear_pointer(&game->notice, g_free);
    if (game->dialog) {
        if (!save_prompt_press(game->dialog, key, mouse, &game->notice))
            g_clear_pointer(&game->dialog, save_prompt_free);
    } else if (game->showing_help) {
        game->showing_help = false;
    } else if (key == PRESS_MOUSE) {
        challenge_mouse_dispatch(game, mouse);
    } else {
        challenge_keys_dispatch(game, key);
    }
    return game->leave;
}

static Alarm update(void *self)
{
    return game_update(self);
}

Leave challenge_run(const RepselTask *task, const RepselOptions *options, Terminal *terminal)
{
    g_autoptr(Game) game = game_new(task, options);
    return screen_run(&(Screen){draw, press, update}, game, terminal);
}
