/* librepsel: select representative examples, then synthesize a program from them.
 *
 * A task is a list of examples. A run works on a task one step at a time, and each step yields an
 * event. A state is what a sequence of events adds up to; views and exports read nothing else.
 *
 *     RepselOptions options = {.certify = true};
 *     RepselTask *task = repsel_task_load("grid.png", &options, &error);
 *     RepselState *state = repsel_solve(task, &options, &error);
 *     if (state->last->status == REPSEL_SOLVED)
 *         puts(repsel_state_solution(state)->program_text);
 *
 * Errors. The library never prints or exits. A function that takes a GError returns NULL or false
 * when it sets one. The GError may be NULL, and other pointers only where that is said.
 *
 * Ownership. The caller owns what is returned through a pointer that is not const. Text goes to
 * g_free, and anything else to its type's own function or to g_autoptr. A task must outlive its
 * runs, states and events. Only the library makes or changes tasks, events and states.
 *
 * Threads. There are no mutable globals. Tasks and events do not change once made, so threads may
 * share them. A run or a state is for one thread at a time. */
#pragma once

#include <glib.h>

#ifdef __cplusplus
#include <atomic>
typedef std::atomic_bool RepselFlag;
#else
#include <stdatomic.h>
#include <stdbool.h>
typedef atomic_bool RepselFlag;
#endif

G_BEGIN_DECLS
#pragma GCC visibility push(default)

/* The version of this header, and that of the library which is running. */
#define REPSEL_VERSION "0.1.0"
const char *repsel_version(void);

/* ---- Errors ---- */

#define REPSEL_ERROR (repsel_error_quark())
GQuark repsel_error_quark(void);

typedef enum {
    REPSEL_ERROR_OPTION, /* an option has a value that cannot be used */
    REPSEL_ERROR_INPUT,  /* a file cannot be read or understood */
    REPSEL_ERROR_OUTPUT, /* a file cannot be written */
    REPSEL_ERROR_LIMIT,  /* the task is past what the method can do */
    REPSEL_ERROR_SOLVER, /* the solver gave up for a reason of its own */
    REPSEL_ERROR_PROVER, /* a theorem prover cannot be started */
} RepselError;

/* ---- Options ---- */

enum { REPSEL_MOST_MEMBERS = 1000 };

/* Zero or NULL always means the default. What the options point to must outlive whatever is made
 * with them. */
typedef struct {
    /* Reading */
    const char *domain; /* default: told from the content */
    const char *ink;    /* "light" or "dark"; default: whatever is not the background */
    int scale;          /* reduce a picture by this factor; default: as far as loses nothing */

    /* Selection */
    const char *method;  /* "nn", "count", "committee", "h1", "hasse", "random", "cegis", "full"
                            or "auto"; default: nn, or committee where there is no network */
    const GArray *given; /* of ints: these examples are the selection, whatever the method */
    const char *model;   /* a safetensors file; default: the built-in weights */
    double threshold;    /* nn and committee stop when no example is less probable than this */
    int committee;       /* how many programs sit on it, up to REPSEL_MOST_MEMBERS; default: 16 */
    double fraction;     /* the share of the examples that random takes */
    bool predict;        /* log the predictor's estimates whatever the method */
    bool select_only;    /* stop before synthesis */

    /* Synthesis */
    const char *space;          /* default: the domain's first that the solver can search */
    int states;                 /* DFAs: at most this many; default: as few as fit */
    const char *solver;         /* "search", "cadical" or "z3"; default: the space's fastest */
    const char *counterexample; /* "first", "random" or "fixed"; default: the domain's */
    int patience;               /* conflicts before a solve counts as stalled */
    bool no_hints;              /* keep the whole input from ordering the solver's search */

    /* Proof, after synthesis. Each implies those before it. */
    bool check;    /* prove the subset representative, or find a witness that it is not */
    bool certify;  /* grow it until it is proved representative */
    bool minimize; /* then drop examples until none can go */

    int size; /* of a generated task: its items, its strings or its side */
    guint64 seed;
    double timeout;              /* seconds for the whole run; default: the domain's, mostly none */
    const RepselFlag *cancelled; /* set it, from any thread or a signal handler, to stop */
} RepselOptions;

/* ---- Tasks ---- */

typedef struct {
    int width, height;
    int scale; /* pixels of the file, along one side, to each pixel here */
    bool *ink; /* row by row: example number y * width + x */
} RepselPicture;

/* Example e asks whether item `left` is below item `right`. If it is not and they differ, `right`
 * is below `left`. */
typedef struct {
    int left, right;
} RepselRelation;

typedef struct {
    int n_items;
    char **names;
    RepselRelation *relations; /* by example */
} RepselOrdering;

/* Example e is symbols[start[e]] up to symbols[start[e + 1]]. The alphabet is sorted, and the
 * strings are distinct and sorted by length and then by symbol, whatever the order of the file. */
typedef struct {
    int n_symbols;
    char **alphabet;
    int n_strings;
    int *start;
    int *symbols; /* indices into the alphabet */
} RepselStrings;

typedef enum { REPSEL_BOOL, REPSEL_INT, REPSEL_REAL, REPSEL_BITS } RepselSortKind;

typedef struct {
    RepselSortKind kind;
    int width; /* of a bit-vector */
} RepselSort;

typedef struct {
    char *name; /* without the bars that may quote it */
    RepselSort sort;
    int line; /* of its declaration */
} RepselConstant;

/* The examples are the table's distinct rows, and each one's right output is true. */
typedef struct {
    int n_holes;
    RepselConstant *holes;
    int n_columns;
    char **columns;   /* the table's header */
    bool *used;       /* by column: it gives a constant its values */
    const int *lines; /* by example: where it first stands in the table */
} RepselSketch;

typedef struct {
    const char *path; /* as given; "-" for standard input */
    GBytes *content;
} RepselFile;

enum { REPSEL_MOST_FILES = 2 }; /* a sketch and its table */

typedef struct RepselDomain RepselDomain;

typedef struct {
    const RepselDomain *domain;
    RepselFile files[REPSEL_MOST_FILES];
    int n_files;
    const char *path; /* of the first; the domain's name if there is none */
    char *ink;        /* these two as in the options that it was read with */
    int scale;
    char *reading; /* how the input was understood, for a person */
    int n_examples;
    const bool *outputs; /* the right answer for each example */
    void *data;          /* in a built-in domain, starts with its struct from above */
    char *contradiction; /* the lines that no program of any space can fit together, or NULL */
} RepselTask;

/* From one file, or from a sketch and its table. */
RepselTask *repsel_task_read(const RepselFile *files, int count, const RepselOptions *options,
                             GError **error);
/* The same for one file on disk, and for one in memory that messages call `name`. */
RepselTask *repsel_task_load(const char *path, const RepselOptions *options, GError **error);
RepselTask *repsel_task_parse(const char *name, GBytes *content, const RepselOptions *options,
                              GError **error);
/* The same for an SMT-LIB sketch and its CSV table on disk. */
RepselTask *repsel_sketch_load(const char *sketch, const char *table, const RepselOptions *options,
                               GError **error);
void repsel_task_free(RepselTask *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselTask, repsel_task_free)

/* An example's input for a person, such as "(3,7)". Free with g_free. */
char *repsel_task_describe(const RepselTask *task, int example);

/* The examples, as ints, that an exported subset names. Fails if one is not the task's. */
GArray *repsel_subset_load(const RepselTask *task, const char *path, GError **error);

/* The words in which a domain speaks of itself. */
typedef struct {
    const char *name;       /* "drawing" */
    const char *example;    /* "pixel"; the plural adds an s */
    const char *program;    /* "program", "order", "DFA" */
    const char *outputs[2]; /* false, then true: "blank", "ink" */
    const char *heuristic;  /* which examples h1 takes; NULL if it has no h1 */
} RepselTerms;

const RepselTerms *repsel_task_terms(const RepselTask *task);

/* ---- Events ---- */

typedef enum {
    REPSEL_STARTED,        /* carries the plan and the first predictions */
    REPSEL_CONVENED,       /* the committee's first members were drawn, and have voted */
    REPSEL_PICKED,         /* the method added examples to the subset */
    REPSEL_CANDIDATE,      /* the solver found a program that fits the subset */
    REPSEL_COUNTEREXAMPLE, /* examples that the candidate gets wrong were added */
    REPSEL_STALLED,        /* the solver made no headway, so surprising examples were added */
    REPSEL_WITNESS, /* a program fits the subset and fails another example, which may be added */
    REPSEL_PROVED,  /* there is no such program: the subset is representative */
    REPSEL_DROPPED, /* examples that the rest of the subset implies were taken out */
    REPSEL_EDITED,  /* a person changed the subset or the plan, and the run goes on from there */
    REPSEL_FINISHED,
} RepselEventKind;

typedef enum {
    REPSEL_RUNNING,
    REPSEL_SOLVED,
    REPSEL_SELECTED, /* no program was asked for */
    REPSEL_UNSATISFIABLE,
    REPSEL_TIMEOUT,
    REPSEL_CANCELLED,
    REPSEL_UNKNOWN, /* the solver failed, or the task is past its limits */
} RepselStatus;

const char *repsel_status_name(RepselStatus status);

typedef enum {
    REPSEL_BY_METHOD,
    REPSEL_BY_COUNTEREXAMPLE,
    REPSEL_BY_STALL,
    REPSEL_BY_WITNESS,
    REPSEL_BY_HAND,
    REPSEL_ORIGINS,
} RepselOrigin;

typedef enum { REPSEL_UNPROVED, REPSEL_YES, REPSEL_NO } RepselClaim;

typedef struct {
    int example;
    RepselOrigin origin;
    float probability; /* given to the right output just before; NAN if none was asked for */
    float estimate;    /* the network's, where `probability` is an exact count's; else NAN */
} RepselPick;

typedef struct {
    int example;
    float p_true;
} RepselPrediction;

typedef struct {
    double select, encode, solve, check, prove, total;
} RepselSeconds;

/* One of the committee: a program that fits the subset. */
typedef struct {
    char *program_json;
    int n_wrong; /* of all the examples */
    bool is_new; /* it joined at this event, mostly in place of one that the picks ruled out */
} RepselMember;

/* A hole that a representative subset, and so the whole table, leaves more than one value for. */
typedef struct {
    char *name;
    char *values[2]; /* two of them, as SMT-LIB literals */
    char *texts[2];  /* the same as a person would write them */
} RepselOpenHole;

/* The options of a run with every default filled in. */
typedef struct {
    const char *method;
    const char *predictor; /* what estimates probabilities: "network" or "committee" */
    const char *space;
    const char *wider_space; /* one to try if this one holds no program; may be NULL */
    int states;              /* as in the options */
    const char *solver;
    const char *counterexample;
    double threshold;
    int reach; /* how far from an example the network looks, in the domain's own distance */
    bool hints;
    guint64 seed;
} RepselPlan;

typedef struct {
    RepselEventKind kind;
    RepselPlan plan;
    RepselSeconds seconds; /* spent since the run began */

    RepselPick *picks; /* what joined the subset */
    int n_picks;
    RepselPrediction *predictions; /* only those that changed; in a large task, noticeably */
    int n_predictions;
    float least; /* the least probability of an example left to pick; NAN if unknown */

    RepselMember *committee; /* all of it, if it changed */
    int n_members;
    int n_voters; /* its size when it gave the first pick's probability; 0 if it gave none */

    double programs; /* that fit the subset, if the method counts them; else NAN */
    int *dropped;    /* what left the subset */
    int n_dropped;

    int solver_calls;                        /* since the run began */
    RepselClaim representative, irreducible; /* of the subset after this event */
    char *scope; /* the programs that such a claim is about, as in "DFAs of at most 6 states" */
    RepselClaim determined; /* whether just one program is left, in a domain that has holes */
    RepselOpenHole *open_holes;
    int n_open_holes;

    char *program_text, *program_json; /* REPSEL_CANDIDATE and REPSEL_WITNESS */
    int *wrong;                        /* the examples that it gets wrong, in order */
    int n_wrong;
    int cost; /* of the program; -1 if the domain has no such measure */

    RepselStatus status; /* REPSEL_FINISHED */
    char *reason;        /* one phrase, when the status needs explaining */
    int *conflict;       /* if unsatisfiable, a few examples that no program fits together */
    int n_conflicting;
    int *suspects; /* and, if they were found, a few without which a program fits all the rest */
    int n_suspects;
} RepselEvent;

RepselEvent *repsel_event_ref(RepselEvent *event);
void repsel_event_unref(RepselEvent *event);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselEvent, repsel_event_unref)

/* ---- States ---- */

/* Read the fields freely; only the functions below write them. */
typedef struct {
    const RepselTask *task;
    int n_events;
    RepselEvent *last;      /* NULL before the first event */
    RepselEvent *candidate; /* the latest, or NULL */
    RepselEvent *witness;   /* the latest, while the subset is not proved representative */
    RepselEvent *committee; /* the latest that changed it; NULL while it has no members */
    RepselEvent *founders;  /* the first that had one, or NULL */
    int n_candidates;

    RepselPick *subset; /* in the order chosen */
    int n_subset;
    int n_by_origin[REPSEL_ORIGINS];
    int *position;  /* of each example in the subset; -1 outside it */
    float *p_true;  /* the prediction for each example; NULL until there is one */
    bool *withheld; /* by example: taken out by hand, so that the method passes it over */
    int n_withheld;
} RepselState;

RepselState *repsel_state_new(const RepselTask *task);
void repsel_state_free(RepselState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselState, repsel_state_free)

/* The state takes its own references to events. */
void repsel_state_apply(RepselState *state, RepselEvent *event);
/* Moves to just after the first `count` events of a log, forwards or backwards. */
void repsel_state_seek(RepselState *state, RepselEvent *const *log, int count);

/* The candidate that fits every example, or NULL. */
const RepselEvent *repsel_state_solution(const RepselState *state);
/* The probability that the predictor gives the example's right output; NAN if there is none. */
float repsel_state_probability(const RepselState *state, int example);
/* Fills `examples` with the least probable of those left to pick, least first. Returns how many. */
int repsel_state_surprising(const RepselState *state, int *examples, int most);

/* ---- Runs ---- */

typedef struct RepselRun RepselRun;

/* The task must outlive the run. The options are copied. */
RepselRun *repsel_run_new(const RepselTask *task, const RepselOptions *options, GError **error);
void repsel_run_free(RepselRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselRun, repsel_run_free)

/* Does one step, however long it takes. The caller owns the event. NULL follows REPSEL_FINISHED. */
RepselEvent *repsel_run_step(RepselRun *run);
const RepselState *repsel_run_state(const RepselRun *run);

/* The state at the end of a whole run. How it ended is in `last->status`, and is no error. */
RepselState *repsel_solve(const RepselTask *task, const RepselOptions *options, GError **error);
/* Every RepselEvent of a whole run, in an array that owns them. */
GPtrArray *repsel_run_log(const RepselTask *task, const RepselOptions *options, GError **error);

/* A turning off from another run of the same task. */
typedef struct {
    RepselEvent *const *log; /* that run's events, of which the first `n_events` are kept */
    int n_events;
    const GArray *added, *removed; /* of ints: examples picked or taken out by hand; or NULL */
} RepselFork;

/* A run that has the fork's events behind it, and goes on under `options`. Its first event is
 * REPSEL_EDITED, which voids the candidate, the witness and every claim. What is taken out comes
 * back only by hand, or as a counterexample, after a stall or from a witness. To add a member of
 * the subset, or to remove what is none, does nothing. The fork is needed only during the call. */
RepselRun *repsel_run_fork(const RepselTask *task, const RepselOptions *options,
                           const RepselFork *fork, GError **error);

/* ---- Domains of your own ---- */

/* What a search is asked for. It is valid only during the call. */
typedef struct {
    const int *examples; /* the program must pass all of these */
    int n_examples;
    const int *suspects; /* and, if there are any, fail at least one of these */
    int n_suspects;
    GRand *random; /* seeded by the run: the more the answers vary, the better a committee picks */
} RepselQuery;

/* Whether the program answers the query, for a search that tries one program after another. */
bool repsel_query_accepts(const RepselQuery *query, const void *program);
/* Whether the run is cancelled or out of time. A long search polls it, and then returns NULL. */
bool repsel_query_must_stop(const RepselQuery *query);

/* Returns a new program that answers the query, which the library tests and later frees. NULL
 * asserts that there is none, unless the query must stop or `error` is set. Proofs rest on that, so
 * a search that merely gives up sets `error`. */
typedef void *(*RepselSearch)(const RepselQuery *query, void *data, GError **error);

/* A kind of synthesis problem. A program is any pointer but NULL, and `data` is the task's. The
 * callbacks are called on the thread that makes or steps a run; runs that share a task may overlap.
 */
typedef struct {
    const char *name, *example, *program; /* by default "custom", "example" and "program" */

    RepselSearch find; /* is never given suspects */
    bool (*passes)(const void *program, int example, void *data);
    char *(*print)(const void *program, void *data); /* UTF-8, which the library gives to g_free */

    /* Optional */
    RepselSearch find_witness; /* is always given suspects, and may be `find`; proofs need it */
    char *(*describe)(int example, void *data); /* text as from `print`; default: "example 7" */
    void (*free_program)(void *program);        /* default: g_free */
} RepselCustom;

/* A task of examples numbered from 0, whose outputs are all true: "passed". It has every method
 * that needs no network, count or heuristic, and its recordings cannot be read back. `custom` is
 * copied; its strings and `data` must outlive the task. */
RepselTask *repsel_task_new(const RepselCustom *custom, int n_examples, void *data, GError **error);

/* ---- Recordings ---- */

/* A run as JSON Lines: a header that holds the input, then a line for each event. */
GBytes *repsel_record_header(const RepselTask *task, const RepselOptions *options);
GBytes *repsel_record_event(const RepselEvent *event);
/* The same all at once, for a log of RepselEvents. */
GBytes *repsel_record(const RepselTask *task, const RepselOptions *options, const GPtrArray *log);

typedef struct {
    RepselTask *task;
    RepselOptions options; /* of the recorded run, for other runs to go on from it */
    GPtrArray *log; /* of RepselEvents: at least one, and no REPSEL_FINISHED if it was cut short */
} RepselRecording;

bool repsel_is_recording(GBytes *content);
/* Calls no solver and no network. Messages call the content `name`. */
RepselRecording *repsel_recording_parse(const char *name, GBytes *content, GError **error);
void repsel_recording_free(RepselRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselRecording, repsel_recording_free)

/* ---- Comparing methods ---- */

/* A method with its settings. */
typedef struct {
    const char *label, *method;
    const char *counterexample; /* these two may be left to the options */
    double fraction;
} RepselContender;

/* The methods and baselines that suit the task's domain; NULL past the last. */
const RepselContender *repsel_contender_at(const RepselTask *task, size_t index);
RepselOptions repsel_contender_options(const RepselContender *contender, const RepselOptions *base);

typedef struct {
    const RepselContender *contender;
    RepselStatus status;
    int selected, counterexamples, subset, solver_calls;
    RepselClaim representative; /* of the method's own picks, or of bare CEGIS's whole subset */
    RepselSeconds seconds;      /* the total leaves proof out */
} RepselTrial;

/* Solves the task, and then checks the subset for at most the timeout, or 3 seconds. */
bool repsel_trial(const RepselTask *task, const RepselContender *contender,
                  const RepselOptions *base, RepselTrial *trial, GError **error);

/* ---- The optimum ---- */

/* The options that say what a proof is about and what it may spend, with `select_only` set. */
RepselOptions repsel_options_for_proof(const RepselOptions *options);

/* The name of a space in which examples imply others: the options' own or, if that has a program
 * for any outputs, the narrowest that holds one for the task. Fails, saying why, if none does. */
const char *repsel_proving_space(const RepselTask *task, const RepselOptions *options,
                                 GError **error);

/* Bounds on the size of a smallest representative subset. */
typedef struct {
    int at_least;
    GArray *subset; /* of ints: the smallest found that is proved representative */
} RepselOptimum;

/* A timeout or a cancellation leaves the bounds apart, and is no error. */
RepselOptimum *repsel_optimum(const RepselTask *task, const RepselOptions *options, GError **error);
void repsel_optimum_free(RepselOptimum *optimum);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselOptimum, repsel_optimum_free)

/* Whether the bounds meet. */
bool repsel_optimum_is_proved(const RepselOptimum *optimum);

/* ---- Export ---- */

typedef enum { REPSEL_EXPORT_RESULT, REPSEL_EXPORT_PROGRAM } RepselExportKind;

typedef struct {
    RepselExportKind kind; /* a result holds the subset; a program stands alone */
    const char *extension; /* ".csv" */
    const char *title;     /* "Subset as CSV" */
    GBytes *(*write)(const RepselState *state);
} RepselFormat;

/* The formats that serve the task's domain; NULL past the last. */
const RepselFormat *repsel_format_at(const RepselTask *task, size_t index);
/* The format that the path's extension asks for, in any letter case. A result may also be written
 * in a format that only programs have. */
const RepselFormat *repsel_format_for(const RepselTask *task, RepselExportKind kind,
                                      const char *path, GError **error);
/* Fails if the format holds a program and the state has no finished one. */
GBytes *repsel_export(const RepselState *state, const RepselFormat *format, GError **error);

/* ---- Files ---- */

/* The whole of a file, or of standard input for "-". Refuses one that is empty or huge. */
GBytes *repsel_file_read(const char *path, GError **error);
/* Finds, before any work is done, what would make a write fail or destroy `input` (or NULL). */
bool repsel_file_check(const char *path, const char *input, GError **error);
/* Replaces the file all at once or not at all. Links are followed; devices and pipes are written
 * to as they are. */
bool repsel_file_write(const char *path, GBytes *content, GError **error);

/* ---- Generating and training ---- */

/* The content of an input file for a random task, which the domain, space and seed determine.
 * `extension` receives its kind, such as ".png". */
GBytes *repsel_generate(const RepselOptions *options, const char **extension, GError **error);

typedef struct {
    int step, steps;
    double loss;          /* on the batches since the last report */
    double held_out_loss; /* on tasks that training never sees */
    double seconds;
    GBytes *weights; /* as safetensors; RepselOptions.model resumes from them */
} RepselProgress;

typedef struct {
    const char *network; /* "default"; for drawings also "any", or "paper" for the paper's design */
    int steps;           /* default: that network's own */
    const char *command; /* kept in the weights, to say how they were made */
    void (*report)(const RepselProgress *progress, void *user_data);
    void *user_data;
    int jobs; /* threads, which do not change the weights; default: one a core, of at most 4 */
} RepselTraining;

/* Trains the network of `options->domain`, from `options->model` if that is set. Returns the
 * weights as safetensors, as far as they got if the training was cancelled. */
GBytes *repsel_train(const RepselOptions *options, const RepselTraining *training, GError **error);

/* ---- Drawings ---- */

typedef enum {
    REPSEL_SQUARE,
    REPSEL_ELBOW,
    REPSEL_RECT,
    REPSEL_FRAME,
    REPSEL_DIAGONAL
} RepselShapeKind;

/* Points are {x, y}, and ends are included. */
typedef struct {
    RepselShapeKind kind;
    int from[2];        /* a square's centre */
    int to[2];          /* an elbow runs across to this column, then up or down to this row */
    int radius;         /* of a square */
    bool skip_first[2]; /* leave the shape out where that loop's index is 0 */
} RepselShape;

typedef struct {
    int count;
    int step[2];
} RepselLoop;

/* Each shape is drawn at origin + i * loops[0].step + j * loops[1].step. */
typedef struct {
    int origin[2];
    RepselLoop loops[2];
    int n_shapes;
    RepselShape *shapes;
} RepselGroup;

/* A drawing program. Its numbers may be changed in place. */
typedef struct {
    int size[2];
    int n_groups;
    RepselGroup *groups;
} RepselDrawing;

RepselDrawing *repsel_drawing_new(int width, int height);
/* From the JSON of a program, such as an event's, or of a result. */
RepselDrawing *repsel_drawing_parse(const char *text, size_t length, GError **error);
void repsel_drawing_free(RepselDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselDrawing, repsel_drawing_free)

/* Appends a copy of the group. */
void repsel_drawing_add(RepselDrawing *drawing, const RepselGroup *group);
/* One for each shape, and one for each loop that runs more than once. */
int repsel_drawing_cost(const RepselDrawing *drawing);

/* Writes the whole canvas, row by row. */
void repsel_drawing_render(const RepselDrawing *drawing, bool *ink);
/* Adds to a canvas every copy of shape `s` of group `g`. */
void repsel_drawing_stamp(const RepselDrawing *drawing, int g, int s, bool *ink);

/* A line of code, and what it is about; -1 where it is about no one group, shape or loop. */
typedef struct {
    char *text;
    int group, shape, loop;
} RepselCodeLine;

/* The RepselCodeLines of the program's text. */
GArray *repsel_drawing_listing(const RepselDrawing *drawing);
char *repsel_drawing_text(const RepselDrawing *drawing);
char *repsel_drawing_json(const RepselDrawing *drawing);

/* A PNG of white ink on black, with each pixel `scale` on a side. If most of the picture is ink,
 * the black is transparent, so that it still reads as the background. */
GBytes *repsel_picture_png(const RepselPicture *picture, int scale);

/* ---- Orderings ---- */

/* Marks in `essential` the Hasse diagram of the examples that `among` marks, or of all if it is
 * NULL: those that no others imply. Of examples that say the same, the first is marked. */
void repsel_ordering_hasse(const RepselTask *task, const bool *among, bool *essential);

/* The Hasse diagram of all the examples. */
typedef struct {
    bool *essential; /* by example */
    int *layers;     /* by item: the longest chain below it; all 0 if there is a cycle */
} RepselDiagram;

/* Worked out at the first call, from any thread, and kept by the task. */
const RepselDiagram *repsel_ordering_diagram(const RepselTask *task);

/* ---- DFAs ---- */

enum { REPSEL_NEIGHBOURS = 10 };

/* The members of the subset that the network consults about one string, the nearest first. */
typedef struct {
    int count;
    int examples[REPSEL_NEIGHBOURS];
    int shared[REPSEL_NEIGHBOURS]; /* the length of the common prefix or suffix */
} RepselNeighbours;

void repsel_strings_neighbours(const RepselTask *task, const RepselPick *subset, int n_subset,
                               int example, RepselNeighbours *by_prefix,
                               RepselNeighbours *by_suffix);

/* ---- Sketches ---- */

/* The cells of an example's row as they were written, one for each column. */
GStrv repsel_sketch_cells(const RepselTask *task, int example);

/* ---- Symbol precedences ----
 *
 * A precedence lists a first-order problem's symbols by their indices, the lowest first. A
 * recommender gives each symbol a cost, and sorting by falling cost gives its precedence. */

/* How to run a prover. Zero or NULL means the default. */
typedef struct {
    const char *name;    /* "e" (default) or "vampire" */
    const char *program; /* default: "eprover" or "vampire", on the PATH */
    int limit;           /* on an attempt's work, in the prover's own unit, so that it repeats */
    double seconds;      /* of CPU time for an attempt; default 1 for E and 10 for Vampire */
    int megabytes;
    const RepselFlag *cancelled;
    gint64 deadline; /* in g_get_monotonic_time(), at which the prover is stopped */
} RepselProver;

typedef struct {
    char *name; /* as the problem spells it */
    int arity;
    bool is_predicate;
    bool introduced; /* by clausification, if repsel saw that happen */
    /* How often it occurs: in all, in unit clauses, and in those of the conjecture. */
    int frequency, unit_frequency, conjecture_frequency;
} RepselSymbol;

typedef struct {
    char *path;
    int n_symbols;
    RepselSymbol *symbols; /* as they first occur; equality is not one */
    int n_clauses;
    bool clausified, has_conjecture; /* it came as FOF, and with a conjecture to negate */
    double clausify_seconds;         /* of the prover's CPU time */
    GBytes *text;                    /* the clauses, in TPTP's CNF and with no includes */
    void *data;
} RepselProblem;

/* Reads TPTP. CNF needs no prover, and FOF is clausified by it. */
RepselProblem *repsel_problem_load(const char *path, const RepselProver *prover, GError **error);
RepselProblem *repsel_problem_parse(const char *path, GBytes *content, const RepselProver *prover,
                                    GError **error);
void repsel_problem_free(RepselProblem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselProblem, repsel_problem_free)

typedef struct RepselRecommender RepselRecommender;

/* `model` is "gcn" (default), "linear", "frequency", "arity", "random", or a file of weights. The
 * seed is for "random". Threads may share a recommender. */
RepselRecommender *repsel_recommender_new(const char *model, guint64 seed, GError **error);
void repsel_recommender_free(RepselRecommender *recommender);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselRecommender, repsel_recommender_free)

/* Its kind and, if it has weights, their digest: "frequency", "gcn-3fa94c01". */
char *repsel_recommender_name(const RepselRecommender *recommender);
/* A linear model's coefficients as a small table; NULL for any other. */
char *repsel_recommender_coefficients(const RepselRecommender *recommender);
/* A cost for each symbol. */
float *repsel_recommend(const RepselRecommender *recommender, const RepselProblem *problem);

/* The precedence of least cost. Equal symbols keep their order. */
int *repsel_precedence_of(const float *costs, int n_symbols);
/* The same after adding noise, whose deviation is `spread` times that of the costs. */
int *repsel_precedence_near(const float *costs, int n_symbols, double spread, GRand *random);
/* The mean of the symbols' costs, each weighted by its place. */
double repsel_precedence_cost(const float *costs, const int *precedence, int n_symbols);

/* Whether a file is meant as a problem, by its extension or its first statement. */
bool repsel_is_problem(const char *path, GBytes *content);
/* The text of each clause, for a person to read, and NULL last. Free with g_strfreev. */
char **repsel_problem_clauses(const RepselProblem *problem);

typedef struct {
    int depth;
    const char *kind;   /* "clause", "negated equality", "term" */
    const char *symbol; /* at the head of a term or an atom; else NULL */
    bool shared;        /* it is listed above, with its arguments */
} RepselNode;

/* The RepselNodes of the network's graph, depth first from the problem down to its terms. NULL for
 * a problem of more than 200 terms. */
GArray *repsel_problem_outline(const RepselProblem *problem);

typedef struct {
    GPtrArray *rules; /* "b -> a" */
    GPtrArray *goals; /* "f(a,b) != f(b,b)", and then the same after each rewrite */
    bool refuted;     /* the last has equal sides */
} RepselDerivation;

/* Orients equations by the lexicographic path order, and rewrites the denied one with them, at most
 * 100 times. NULL unless the problem is a few ground unit equations, of which just one is denied.
 */
RepselDerivation *repsel_problem_rewrite(const RepselProblem *problem, const int *precedence);
void repsel_derivation_free(RepselDerivation *derivation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselDerivation, repsel_derivation_free)

typedef struct {
    const char *status; /* of the SZS ontology, such as "Theorem" or "ResourceOut" */
    bool proved;
    int effort; /* the prover's iterations; -1 if it did not say */
    double seconds;
    int omitted; /* symbols that the prover placed itself, as it could not be given their places */
    int work;    /* what its limit counts, if that is not iterations; else 0 */
} RepselAttempt;

/* Runs the prover's reference strategy under a precedence or, if that is NULL, under the prover's
 * own ordering by frequency. Running out of time is a status, and a crash is an error. */
bool repsel_attempt(const RepselProblem *problem, const RepselProver *prover, const int *precedence,
                    RepselAttempt *attempt, GError **error);

/* How to give a prover a precedence. */
typedef struct {
    const char *const *strategy; /* the reference strategy's other arguments, and NULL last */
    GStrv arguments;
    /* The content of files that the arguments name as /dev/fd/3 and /dev/fd/4; NULL if none. */
    char *files[2];
    GBytes *clauses;      /* the problem that the arguments are for */
    bool fits_file;       /* they are also right for the problem's own file */
    int omitted;          /* as in RepselAttempt */
    double setup_seconds; /* roughly what the prover spends on reading the precedence */
    double seconds;       /* of the prover's CPU time, spent on making this advice */
} RepselAdvice;

/* With `for_file`, the advice fits the problem's own file if any can, and else only its `clauses`.
 * E is not run for this, and Vampire is run once a problem. */
RepselAdvice *repsel_advise(const RepselProblem *problem, const RepselProver *prover,
                            const int *precedence, bool for_file, GError **error);
void repsel_advice_free(RepselAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselAdvice, repsel_advice_free)

typedef struct {
    /* Its `seconds` are for all attempts together. With neither those nor a deadline, it is 1. */
    RepselProver prover;
    int jobs; /* provers at once; default 1 */
    guint64 seed;
    bool wants_proof;
    /* Optional; called after each attempt, by one thread at a time. */
    void (*report)(int number, const RepselAttempt *attempt, void *user_data);
    void *user_data;
} RepselProving;

typedef struct {
    RepselAttempt attempt; /* that settled the matter; else the first, under the status of all */
    bool satisfiable;      /* proved so */
    int *precedence;       /* of that attempt */
    double spread;         /* by which it was drawn; 0 for the recommended one */
    int attempts;
    double seconds; /* of CPU time, in all of them */
    char *proof;    /* in TSTP, if one was wanted and found */
} RepselVerdict;

/* Attempts the precedence of least cost, and then others near it, under growing limits. Cancelling
 * is no error, and gives the status "User". */
RepselVerdict *repsel_prove(const RepselProblem *problem, const float *costs,
                            const RepselProving *options, GError **error);
void repsel_verdict_free(RepselVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselVerdict, repsel_verdict_free)

typedef struct {
    int problems, done;
    int failed, reacting; /* of those done; one reacts if its attempts do not all do alike */
    int attempts;         /* made by this call */
} RepselTally;

typedef struct {
    const char *list; /* a file that names problems, one a line */
    const char *data; /* the file to add attempts to; those that it has are not made again */
    RepselProver prover;
    int runs;                        /* for each problem that reacts; default 16 */
    const RepselRecommender *around; /* draw near its precedence, by `spread`; default: at random */
    double spread;
    guint64 seed;
    int shard, n_shards; /* take every n_shards'th problem, from number `shard`; the first is 1 */
    int jobs;            /* default: one a core */
    /* Optional; called after each problem, by one thread at a time, with what went wrong if any. */
    void (*report)(const RepselTally *tally, const GError *trouble, void *user_data);
    void *user_data;
} RepselCollection;

/* A problem that cannot be tried is reported and passed over. Cancelling is no error. */
bool repsel_collect(const RepselCollection *options, RepselTally *tally, GError **error);

/* Problems, and the attempts that were collected on them. */
typedef struct {
    const char *list;        /* as in RepselCollection; attempts on other problems are not used */
    const char *const *data; /* files of attempts, and NULL last */
    RepselProver prover;
    double held_out; /* the share of the problems that training only validates on; default 0.1 */
    int jobs;
    void (*report)(int done, int problems, void *user_data); /* optional; one thread at a time */
    void *user_data;
    /* If there are any, training learns the mean of their costs, and the data only validates. */
    RepselRecommender *const *teachers;
    int n_teachers;
} RepselStudy;

/* As repsel_train, for the network "gcn" (default) or "linear". */
GBytes *repsel_precedence_train(const RepselStudy *study, const RepselOptions *options,
                                const RepselTraining *training, GError **error);

typedef struct {
    double mean, error; /* the latter is the standard error; NAN if unknown */
} RepselEstimate;

/* A recommender beside the prover's own ordering by frequency. */
typedef struct {
    int problems, solved;
    int gained, lost;        /* problems that just one of the two solves */
    int curtailed;           /* problems on which the prover omitted symbols from the precedence */
    RepselEstimate effort;   /* the geometric mean of the ratio, where both find a proof */
    int paired;              /* problems with random attempts that differ */
    RepselEstimate accuracy; /* on the pairs of those attempts, each problem counting alike */
    RepselEstimate lead;     /* in accuracy, over frequency */
} RepselScore;

/* The prover's own score, and then each recommender's. It makes one attempt a problem for each, if
 * `proving`. */
RepselScore *repsel_precedence_evaluate(const RepselStudy *study,
                                        RepselRecommender *const *recommenders, int count,
                                        bool proving, GError **error);

/* repsel_prove beside the prover's automatic mode. */
typedef struct {
    int problems;
    int solved, solved_by_own;
    int won, lost;      /* problems that just one of the two solves */
    int crashes_of_own; /* these count as unsolved */
} RepselRace;

/* Each side has the prover's `seconds` of CPU time a problem, clausifying and recommending
 * included. */
bool repsel_precedence_race(const RepselStudy *study, const RepselRecommender *recommender,
                            guint64 seed, RepselRace *score, GError **error);

#pragma GCC visibility pop
G_END_DECLS
