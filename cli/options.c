#include "options.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static bool refuse(const Option *option, const char *text, const char *wanted, GError **error)
{
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "--%s takes %s, not '%s'", option->name,
                wanted, text);
    return false;
}

bool options_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(REPSEL_ERROR, REPSEL_ERROR_OPTION, format, arguments));
    va_end(arguments);
    return false;
}

static bool flag(const Option *, const char *, void *field, GError **)
{
    return *(bool *)field = true;
}

static bool word(const Option *option, const char *text, void *field, GError **error)
{
    *(const char **)field = text;
    return *text || refuse(option, text, "a name", error);
}

static bool words(const Option *option, const char *text, void *field, GError **error)
{
    g_ptr_array_add(*(GPtrArray **)field, (char *)text);
    return *text || refuse(option, text, "a name", error);
}

static bool count(const Option *option, const char *text, void *field, GError **error)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, 1, G_MAXINT, &value, NULL))
        return refuse(option, text, "a whole number from 1 to 2147483647", error);
    *(int *)field = (int)value;
    return true;
}

static bool seed(const Option *option, const char *text, void *field, GError **error)
{
    return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, field, NULL) ||
           refuse(option, text, "a whole number from 0 to 2^64 - 1", error);
}

static bool parse_positive(const char *text, double most, double *value)
{
    char *end;
    *value = g_ascii_strtod(text, &end);
    return !*end && *value > 0 && *value <= most;
}

static bool seconds(const Option *option, const char *text, void *field, GError **error)
{
    return parse_positive(text, INFINITY, field) ||
           refuse(option, text, "a number of seconds above 0", error);
}

static bool share(const Option *option, const char *text, void *field, GError **error)
{
    return parse_positive(text, 1, field) ||
           refuse(option, text, "a number above 0 and at most 1", error);
}

static bool amount(const Option *option, const char *text, void *field, GError **error)
{
    return parse_positive(text, G_MAXFLOAT, field) ||
           refuse(option, text, "a number above 0", error);
}

static bool shard(const Option *option, const char *text, void *field, GError **error)
{
    int *numbers = field;
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    return (g_strv_length(parts) == 2 && count(option, parts[0], &numbers[0], NULL) &&
            count(option, parts[1], &numbers[1], NULL) && numbers[0] <= numbers[1]) ||
           refuse(option, text, "K/N, with K from 1 to N", error);
}

#define AT(member) offsetof(Arguments, member)
#define COMPARING (FOR_COMPARE | FOR_BENCH)
#define SOLVING (FOR_SOLVE | FOR_EXPLORER | FOR_RENDER | COMPARING)
#define SELECTING (FOR_SELECT | SOLVING)
#define READING (SELECTING | FOR_CHECK)
#define ONE_RUN (READING & ~COMPARING)
#define REPORTING (READING & ~FOR_RENDER)
#define ONE_RESULT (ONE_RUN & ~FOR_RENDER)
#define SHOWING (FOR_EXPLORER | FOR_RENDER)
#define PROVING (FOR_RECOMMEND | FOR_PROVE | FOR_COLLECT | FOR_LEARN | FOR_EVALUATE | FOR_RACE)
#define EVERYONE (READING | PROVING | FOR_GENERATE | FOR_TRAIN)

const Option option_table[] = {
    {"method", 'm', "NAME", "nn, committee, count, h1, hasse, random, cegis, full", SELECTING, word,
     AT(engine.method)},
    {"subset", 0, "FILE", "start from this subset instead", ONE_RUN & SELECTING, word, AT(subset)},
    {"threshold", 0, "P", "stop when no example is less probable than P", SELECTING, share,
     AT(engine.threshold)},
    {"committee", 0, "N", "how many programs vote (default 16)", SELECTING, count,
     AT(engine.committee)},
    {"fraction", 0, "SHARE", "how much of the examples random takes", SELECTING, share,
     AT(engine.fraction)},
    {"model", 0, "FILE", "weights to use instead of the built-in ones", SELECTING, word,
     AT(engine.model)},
    {"model", 0, "FILE", "go on from these weights or this checkpoint", FOR_TRAIN | FOR_LEARN, word,
     AT(engine.model)},
    {"space", 0, "NAME", "paper, gallery, tiny or any, by domain", READING | FOR_GENERATE, word,
     AT(engine.space)},
    {"states", 0, "N", "DFAs of at most this many states", READING | FOR_GENERATE, count,
     AT(engine.states)},
    {"solver", 0, "NAME", "search, cadical or z3, by space", READING, word, AT(engine.solver)},
    {"counterexample", 0, "ORDER", "which mistake to add: first, random or fixed", READING, word,
     AT(engine.counterexample)},
    {"patience", 0, "N", "conflicts before a solve is given more examples", SOLVING, count,
     AT(engine.patience)},
    {"no-hints", 0, NULL, "keep the whole input from guiding the solver", READING, flag,
     AT(engine.no_hints)},
    {"check", 0, NULL, "prove or refute that the subset is representative", ONE_RUN & SELECTING,
     flag, AT(engine.check)},
    {"certify", 0, NULL, "grow the subset until it is proved representative", ONE_RUN, flag,
     AT(engine.certify)},
    {"minimize", 0, NULL, "certify, then drop examples until none can go", ONE_RUN, flag,
     AT(engine.minimize)},
    {"seed", 0, "N", "the seed of every random choice (default 0)", EVERYONE, seed,
     AT(engine.seed)},
    {"timeout", 't', "SECONDS", "give up a run after this long", READING, seconds,
     AT(engine.timeout)},
    {"domain", 0, "NAME", "read the input as drawing, ordering, dfa or sketch", READING, word,
     AT(engine.domain)},
    {"ink", 0, "TONE", "take the light or the dark pixels as ink", READING, word, AT(engine.ink)},
    {"scale", 0, "N", "reduce the picture by this factor", REPORTING, count, AT(engine.scale)},
    {"paint", 0, NULL, "start with a blank picture, 32x32 or WIDTHxHEIGHT", FOR_EXPLORER, flag,
     AT(paint)},
    {"challenge", 0, NULL, "pick the examples yourself, against the network", FOR_EXPLORER, flag,
     AT(challenge)},
    {"json", 0, NULL, "print the result as JSON",
     REPORTING | FOR_RECOMMEND | FOR_PROVE | FOR_EVALUATE | FOR_RACE, flag, AT(json)},
    {"output", 'o', "FILE", "write the result in the extension's format", ONE_RESULT, words,
     AT(outputs)},
    {"program", 0, "FILE", "write the program alone (.txt .json .dot)", FOR_SOLVE | FOR_EXPLORER,
     words, AT(programs)},
    {"record", 0, "FILE", "record the run, for repsel-tui to replay", ONE_RESULT, word, AT(record)},
    {"plain", 0, NULL, "lines of text, for screen readers and pipes", FOR_EXPLORER, flag,
     AT(plain)},
    {"output", 'o', "FILE", "write a table (.txt), .json, or charts (.png .svg)", FOR_BENCH, words,
     AT(outputs)},
    {"output", 'o', "PATH", "the file to write, or with --count the folder", FOR_GENERATE, words,
     AT(outputs)},
    {"count", 'n', "N", "this many tasks, from consecutive seeds", FOR_GENERATE | FOR_BENCH, count,
     AT(count)},
    {"size", 0, "N", "the items, strings or side of a random task", FOR_GENERATE | FOR_BENCH, count,
     AT(engine.size)},
    {"output", 'o', "FILE", "the weights to write (default DOMAIN.safetensors)", FOR_TRAIN, words,
     AT(outputs)},
    {"output", 'o', "FILE", "the picture (.png .svg .pdf) or text (.txt)", FOR_RENDER, words,
     AT(outputs)},
    {"figure", 0, "KIND", "step (default), strip, hasse or screen", FOR_RENDER, word,
     AT(figure.kind)},
    {"step", 0, "N", "N or end (default); strip: 1,5,end; text: also all", FOR_RENDER, word,
     AT(figure.steps)},
    {"layer", 0, "NAME", "one pane: chosen, prediction, surprise, candidate...", FOR_RENDER, word,
     AT(figure.layer)},
    {"theme", 0, "NAME", "light (default) or dark", FOR_RENDER, word, AT(figure.theme)},
    {"screen", 0, "SIZE", "the terminal of --figure screen (default 80x24)", FOR_RENDER, word,
     AT(figure.size)},
    {"scale", 0, "N", "enlarge N times (default 2; a drawing's result: 1)", FOR_RENDER, count,
     AT(figure.scale)},
    {"network", 0, "NAME", "default, or for drawings any or paper", FOR_TRAIN, word, AT(network)},
    {"jobs", 'j', "N", "threads at once (default: one a core)", COMPARING | FOR_TRAIN, count,
     AT(jobs)},
    {"steps", 0, "N", "how many batches to train on", FOR_TRAIN | FOR_LEARN, count, AT(steps)},
    {"prover", 0, "NAME", "e (default) or vampire", PROVING | SHOWING, word,
     AT(precedence.prover.name)},
    {"prover-path", 0, "FILE", "the prover's program, if it is not on the PATH", PROVING | SHOWING,
     word, AT(precedence.prover.program)},
    {"order", 0, "SYMBOLS", "your precedence for a problem, as in f,a,b", SHOWING | FOR_LESSON,
     word, AT(precedence.order)},
    {"model", 0, "MODEL", "gcn (default), linear, frequency, arity, or a file",
     FOR_RECOMMEND | FOR_PROVE | FOR_RACE, word, AT(engine.model)},
    {"output", 'o', "FILE", "write the clauses, and give arguments for those", FOR_RECOMMEND, words,
     AT(outputs)},
    {"timeout", 't', "SECONDS", "give up after this long (default 10)", FOR_PROVE, seconds,
     AT(engine.timeout)},
    {"jobs", 'j', "N", "provers at once (default 1)", FOR_PROVE, count, AT(jobs)},
    {"proof", 0, NULL, "print the proof too", FOR_PROVE, flag, AT(precedence.proof)},
    {"timeout", 't', "SECONDS", "CPU time a problem for each side (default 1)", FOR_RACE, seconds,
     AT(precedence.prover.seconds)},
    {"limit", 0, "N", "work an attempt: E's term insertions, or iterations",
     FOR_COLLECT | FOR_EVALUATE, count, AT(precedence.prover.limit)},
    {"timeout", 't', "SECONDS", "CPU time an attempt (default 1; Vampire: 10)",
     FOR_COLLECT | FOR_EVALUATE, seconds, AT(precedence.prover.seconds)},
    {"memory", 0, "MIB", "the prover's memory (default 4096)", PROVING, count,
     AT(precedence.prover.megabytes)},
    {"jobs", 'j', "N", "threads or provers at once (default: one a core)",
     FOR_COLLECT | FOR_LEARN | FOR_EVALUATE | FOR_RACE, count, AT(jobs)},
    {"output", 'o', "FILE", "the attempts (.jsonl), to start or to go on with", FOR_COLLECT, words,
     AT(outputs)},
    {"runs", 0, "N", "precedences for each problem that reacts (16)", FOR_COLLECT, count,
     AT(precedence.runs)},
    {"model", 0, "MODEL", "draw near this model's precedence, not at random", FOR_COLLECT, word,
     AT(engine.model)},
    {"spread", 0, "X", "how far from it, in deviations of the costs (0.5)", FOR_COLLECT, amount,
     AT(precedence.spread)},
    {"shard", 0, "K/N", "take only the Kth of every N problems", FOR_COLLECT, shard,
     AT(precedence.shard)},
    {"output", 'o', "FILE", "the weights to write (precedence.safetensors)", FOR_LEARN, words,
     AT(outputs)},
    {"network", 0, "NAME", "gcn (default) or linear", FOR_LEARN, word, AT(network)},
    {"held-out", 0, "SHARE", "of the problems, to validate on (default 0.1)", FOR_LEARN, share,
     AT(precedence.held_out)},
    {"teacher", 0, "MODEL", "learn the mean costs of these; repeat it", FOR_LEARN, words,
     AT(precedence.models)},
    {"model", 0, "MODEL", "one to judge; repeat it (default: all built in)", FOR_EVALUATE, words,
     AT(precedence.models)},
    {"pairs-only", 0, NULL, "judge on the data's pairs, and make no attempt", FOR_EVALUATE, flag,
     AT(precedence.pairs_only)},
    {"help", 'h', NULL, "print this help", EVERYONE, flag, AT(help)},
    {"version", 'V', NULL, "print the version", EVERYONE, flag, AT(version)},
    {},
};

enum { N_OPTIONS = G_N_ELEMENTS(option_table) - 1, FIRST_LONG_ONLY = 256 };

static int code_of(const Option *option)
{
    return option->letter ? option->letter : FIRST_LONG_ONLY + (int)(option - option_table);
}

/* A lesson takes those of the explorer's options that go to the engine, and any that is marked for
 * it. So it cannot write a file or name a program to run. */
static bool serves(const Option *option, Audience audience)
{
    if (audience == FOR_LESSON && option->field - AT(engine) < sizeof(RepselOptions))
        return option->audience & FOR_EXPLORER;
    return option->audience & audience;
}

static const Option *option_with(int code, Audience audience)
{
    for (const Option *option = option_table; option->name; option++)
        if (serves(option, audience) && code_of(option) == code)
            return option;
    return NULL;
}

/* getopt has turned down `given`, leaving the option's code, if it knew one, in optopt. */
static bool explain_refusal(const char *given, Audience audience, GError **error)
{
    const Option *option = option_with(optopt, audience);
    if (option)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "--%s %s", option->name,
                    option->value ? "needs a value" : "takes no value");
    else if (optopt)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "unknown option '-%c'; see --help",
                    optopt);
    else
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "unknown option '%s'; see --help",
                    given);
    return false;
}

static bool steers_run(const Option *option)
{
    bool is_engine = option->field - AT(engine) < sizeof(RepselOptions);
    return is_engine || option->field == AT(subset);
}

static bool parse_options(Arguments *arguments, int argc, char **argv, Audience audience,
                          GError **error)
{
    struct option longs[N_OPTIONS + 1] = {}, *next = longs;
    g_autoptr(GString) letters = g_string_new(":");
    for (const Option *option = option_table; option->name; option++) {
        if (!serves(option, audience))
            continue;
        *next++ = (struct option){option->name, option->value ? required_argument : no_argument,
                                  NULL, code_of(option)};
        if (option->letter)
            g_string_append_printf(letters, "%c%s", option->letter, option->value ? ":" : "");
    }
    optind = 0; /* forget any earlier command line */
    for (int code; (code = getopt_long(argc, argv, letters->str, longs, NULL)) != -1;) {
        const Option *option = option_with(code, audience);
        if (!option)
            return explain_refusal(argv[optind - 1], audience, error);
        if (!option->store(option, optarg, (char *)arguments + option->field, error))
            return false;
        arguments->new_run |= steers_run(option);
    }
    return true;
}

Arguments *arguments_parse(int argc, char **argv, Audience audience, GError **error)
{
    g_autoptr(Arguments) arguments = g_new(Arguments, 1);
    *arguments = (Arguments){.precedence.models = g_ptr_array_new(),
                             .outputs = g_ptr_array_new(),
                             .programs = g_ptr_array_new(),
                             .operands = g_ptr_array_new()};
    if (!parse_options(arguments, argc, argv, audience, error))
        return NULL;
    for (int k = optind; k < argc; k++)
        g_ptr_array_add(arguments->operands, argv[k]);
    return g_steal_pointer(&arguments);
}

void arguments_free(Arguments *arguments)
{
    g_ptr_array_unref(arguments->precedence.models);
    g_ptr_array_unref(arguments->outputs);
    g_ptr_array_unref(arguments->programs);
    g_ptr_array_unref(arguments->operands);
    g_free(arguments);
}

void options_print_help(Audience audience)
{
    for (const Option *option = option_table; option->name; option++) {
        if (!serves(option, audience))
            continue;
        const char letter[] = {'-', option->letter, ',', '\0'};
        g_autofree char *form = g_strconcat(option->name, " ", option->value, NULL);
        printf(" %3s --%-20s %s\n", option->letter ? letter : "", form, option->help);
    }
}

int extension_among(const char *path, const char *const *extensions, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (int k = 0; extensions[k]; k++)
        if (g_str_has_suffix(lower, extensions[k]))
            return k;
    g_autofree char *known = g_strjoinv(" ", (char **)extensions);
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION,
                "cannot write %s: the name must end in one of %s", path, known);
    return -1;
}
