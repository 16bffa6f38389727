/* The challenge, played in a real terminal, and its screen at any size. */
#include "challenge/challenge_game.h"
#include "challenge/challenge_view.h"
#include "support/pointer.h"
#include "support/screens.h"
#include "support/tmux.h"

static void open_challenge(const char *arguments, const char *awaited)
{
    g_autofree char *command = g_strconcat("repsel-tui --challenge ", arguments, NULL);
    tmux_start(80, 24, command);
    tmux_expect(awaited);
}

/* Returns whether the subset is proved representative. */
static bool await_ruling(int size)
{
    g_autofree char *ruling = g_strdup_printf("fits your %d ", size);
    return strstr(tmux_expect(ruling), "Proved representative");
}

/* Returns the size of the subset that wins. */
static int play(const char *keys)
{
    int size = 0;
    do
        tmux_press(keys);
    while (!await_ruling(++size));
    return size;
}

typedef struct {
    const char *path;
    int optimum;
} Sample;

static const Sample samples[] = {
    {"samples/pancakes.txt", 11}, {"samples/ends-in-ab.csv", 8}, {"samples/tiny-pair.png", 9}};

static void open_sample(const Sample *sample)
{
    g_autofree char *score = g_strdup_printf("Optimum %d   Hints 0", sample->optimum);
    open_challenge(sample->path, score);
    tmux_expect("Pick as few");
}

static void test_following_witnesses(const void *data)
{
    const Sample *sample = data;
    open_sample(sample);
    g_assert_cmpint(play("Tab Space"), >=, sample->optimum);
    tmux_expect("With 0 hints.");
    tmux_press("e Enter");
    tmux_expect("subset.json");
    tmux_finish("q", 0);
    Outcome check = shell("repsel check %s *-subset.json %s && rm *-subset.json", sample->path,
                          g_str_has_suffix(sample->path, ".png") ? "--space tiny" : "");
    g_assert_cmpint(check.code, ==, 0);
}

static void test_following_hints(void)
{
    open_sample(&samples[0]);
    g_assert_cmpint(play("h Space"), ==, samples[0].optimum);
    assert_contains(tmux_expect("Perfect!"), "With 11 hints.");
    tmux_press("Up Up Up Up Up Up Up Up Up Up Left Space");
    tmux_expect("it?");
    tmux_press("h");
    tmux_expect("Hint 12: whisk < fry is true. Your other picks imply that.");
    tmux_press("u u");
    assert_contains(tmux_expect("Not yet representative"), "You 10 (best 11)");
    tmux_finish("q", 0);
}

static void test_comparing(void)
{
    open_sample(&samples[1]);
    tmux_press("c");
    tmux_expect("The network's, certified");
    tmux_press("c");
    tmux_expect("An optimal subset: 8");
    tmux_press("Escape");
    tmux_expect("Witness:");
    tmux_press("p");
    tmux_expect("Program of the witness");
    play("Tab Space");
    tmux_expect("With 0 hints and a look");
    tmux_finish("q", 0);
}

static void test_from_the_explorer(void)
{
    tmux_start(80, 24, "repsel-tui samples/pancakes.txt");
    tmux_expect("paused");
    tmux_press("y");
    tmux_expect("Pick as few");
    pointer_click_on("crack < rest");
    tmux_expect("crack < rest is true, picked");
    tmux_press("?");
    assert_contains(tmux_expect("shown as a range."), "q          quit");
    tmux_press("x Escape");
    tmux_expect("paused");
    tmux_finish("q", 0);
}

static void test_obstacles(void)
{
    shell("printf 'a < b\\nb < c\\nc < a\\n' > cycle.txt");
    shell("repsel generate drawing --space any --size 48 -o wide.png");
    const char *const cases[][2] = {
        {"cycle.txt", "no challenge: no order in the space 'any' fits"},
        {"wide.png", "no challenge: only the space 'any' has a program"},
        {"samples/ends-in-ab.csv --states 2", "no challenge: no DFA"},
        {"samples/tree.png --space paper --timeout 0.000001", "found no"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        open_challenge(cases[k][0], cases[k][1]);
        tmux_press("Space h c e u Tab Down");
        tmux_finish("q", 0);
    }
    assert_contains(shell("repsel-tui --challenge cycle.txt").err, "--challenge needs a terminal");
}

static void settle(Game *game)
{
    for (Alarm alarm; (alarm = game_update(game)).fd >= 0 || alarm.until;)
        g_usleep(1000);
}

static const char *screen_of(Game *game, int width, int height)
{
    g_autoptr(Scene) scene = scene_new(width, height);
    challenge_view_draw(scene, &game->match, &game->board, &game->beside, NULL);
    return text_of(scene, displays[0]);
}

/* Each pick cancels the check of the one before, whose answer must never be shown for it. */
static void test_quick_picks(void)
{
    g_autoptr(RepselTask) task = task_from_sample("tiny-pair.png");
    g_autoptr(Game) game = game_new(task, &(RepselOptions){});
    settle(game);
    for (int e = 0; e < task->n_examples; e++) {
        game_point(game, e);
        game_toggle(game);
        game_update(game);
        const Ruling *ruling = &game->match.ruling;
        g_assert_true(ruling->kind == RULING_PENDING || ruling->check->n_subset == e + 1);
        screen_of(game, 1 + e, 1 + e % 12);
    }
    settle(game);
    assert_contains(screen_of(game, 80, 24), "can you drop it?");
    for (int side = 1; side < 30; side++)
        screen_of(game, side, side);

    game->match.par.at_least = 5;
    const char *unproved = screen_of(game, 80, 24);
    assert_contains(unproved, "Optimum 5 to 9");
    assert_contains(unproved, "At least");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/challenge/ordering", &samples[0], test_following_witnesses);
    g_test_add_data_func("/challenge/dfa", &samples[1], test_following_witnesses);
    g_test_add_data_func("/challenge/drawing", &samples[2], test_following_witnesses);
    g_test_add_func("/challenge/hints", test_following_hints);
    g_test_add_func("/challenge/comparing", test_comparing);
    g_test_add_func("/challenge/from the explorer", test_from_the_explorer);
    g_test_add_func("/challenge/obstacles", test_obstacles);
    g_test_add_func("/challenge/quick picks", test_quick_picks);
    return support_run();
}
