/* Each node has a vector, which starts as a dense function of its features. A layer renews it:
 *
 *     message = relu(dense of its type of edge(vector of the sender))
 *     inbox   = sum, over types of edge, of (sum of their messages / sqrt(how many))
 *     vector  = normalize(vector + relu(dense of its type of node(vector, inbox)))
 *
 * Within a layer the types of node take turns, each seeing the newest vectors of the others: up
 * from the symbols to the problem in one layer, and down again in the next. News thus crosses a
 * clause in one layer, where it would otherwise take four. A symbol's cost is linear in its last
 * vector. */
#include "precedence/gcn.h"

#include <math.h>
#include <string.h>

#include "error.h"
#include "nn/arena.h"
#include "nn/dense.h"
#include "nn/vector.h"

enum { MOST_DEPTH = 32, MOST_WIDTH = 256, SYMBOL_TYPES = NODE_PREDICATE + 1 };

/* What the renewal of one type of node worked out. */
typedef struct {
    int layer;
    NodeType type;
    float *sent[EDGE_TYPES], *messages[EDGE_TYPES]; /* by sender */
    float *joined;                                  /* each vector beside its inbox */
    float *change, *renewed, *scales;
} Turn;

struct Pass {
    const Gcn *gcn;
    bool for_training;
    const ProblemGraph *graph;
    Arena *lasting, *scratch; /* for the whole pass, and for one turn */
    float *features[NODE_TYPES], *vectors[NODE_TYPES], *by_vector[NODE_TYPES];
    Turn turns[MOST_DEPTH * NODE_TYPES];
    int n_turns;
};

static void declare_dense(Weights *weights, const char *name, TensorShape shape, double deviation,
                          GRand *random)
{
    weights_randomize(weights, weights_add(weights, name, shape), deviation, random);
}

void gcn_declare(Weights *weights, int depth, int width, GRand *random)
{
    declare_dense(weights, "embed", (TensorShape){{NODE_TYPES, FEATURES + 1, width}}, 0.5, random);
    declare_dense(weights, "message", (TensorShape){{depth, EDGE_TYPES, width + 1, width}},
                  sqrt(0.5 / width), random);
    declare_dense(weights, "update", (TensorShape){{depth, NODE_TYPES, 2 * width + 1, width}},
                  sqrt(0.1 / width), random);
    declare_dense(weights, "readout", (TensorShape){{SYMBOL_TYPES, width + 1}}, 0.01, random);
}

bool gcn_bind(Gcn *gcn, const Weights *weights, GError **error)
{
    const Tensor *message =
        weights_expect(weights, "message", (TensorShape){{-1, EDGE_TYPES, -1, -1}}, error);
    if (!message)
        return false;
    int depth = message->shape.size[0], width = message->shape.size[3];
    if (depth > MOST_DEPTH || width > MOST_WIDTH || width % DENSE_BLOCK ||
        message->shape.size[2] != width + 1)
        return fail(error, REPSEL_ERROR_INPUT, "tensor 'message' has the wrong shape");
    const Tensor *embed, *update, *readout;
    if (!(embed = weights_expect(weights, "embed", (TensorShape){{NODE_TYPES, FEATURES + 1, width}},
                                 error)) ||
        !(update =
              weights_expect(weights, "update",
                             (TensorShape){{depth, NODE_TYPES, 2 * width + 1, width}}, error)) ||
        !(readout =
              weights_expect(weights, "readout", (TensorShape){{SYMBOL_TYPES, width + 1}}, error)))
        return false;
    *gcn = (Gcn){weights,         depth,          width,          embed->offset,
                 message->offset, update->offset, readout->offset};
    return true;
}

Pass *pass_new(const Gcn *gcn, bool for_training)
{
    Pass *pass = g_new(Pass, 1);
    *pass = (Pass){gcn, for_training, .lasting = arena_new(), arena_new()};
    return pass;
}

void pass_free(Pass *pass)
{
    arena_free(pass->lasting);
    arena_free(pass->scratch);
    g_free(pass);
}

/* The layer at `index` among those of one shape that start at `offset`. */
static Dense dense_at(const Gcn *gcn, size_t offset, size_t index, int inputs)
{
    return (Dense){gcn->weights->values + offset + index * (inputs + 1) * gcn->width, inputs,
                   gcn->width};
}

static Dense embed_model(const Gcn *gcn, NodeType type)
{
    return dense_at(gcn, gcn->embed, type, FEATURES);
}

static Dense message_model(const Gcn *gcn, const Turn *turn, int edge_type)
{
    return dense_at(gcn, gcn->message, turn->layer * EDGE_TYPES + edge_type, gcn->width);
}

static Dense update_model(const Gcn *gcn, const Turn *turn)
{
    return dense_at(gcn, gcn->update, turn->layer * NODE_TYPES + turn->type, 2 * gcn->width);
}

/* Rows that last as long as they are needed. */
static float *rows_for(Pass *pass, size_t count, size_t width)
{
    return arena_take(pass->for_training ? pass->lasting : pass->scratch, count * width);
}

static float damping(const Edges *edges, int k)
{
    return 1 / sqrtf((float)(edges->start[k + 1] - edges->start[k]));
}

/* Sums are in double precision, so that the order of the edges leaves no trace in them. */
VECTORIZED static void deliver(const Edges *edges, const float *messages, size_t width,
                               float *inboxes)
{
    for (int k = 0; k < edges->count; k++)
        for (size_t column = 0; column < width; column += DENSE_BLOCK) {
            double sum[DENSE_BLOCK] = {};
            for (int e = edges->start[k]; e < edges->start[k + 1]; e++)
                for (size_t c = 0; c < DENSE_BLOCK; c++)
                    sum[c] += messages[edges->from[e] * width + column + c];
            float *inbox = inboxes + 2 * width * edges->nodes[k] + column,
                  factor = damping(edges, k);
            for (size_t c = 0; c < DENSE_BLOCK; c++)
                inbox[c] += factor * (float)sum[c];
        }
}

VECTORIZED static void deliver_backward(const Edges *edges, const float *restrict by_inboxes,
                                        size_t width, float *restrict by_messages)
{
    for (int k = 0; k < edges->count; k++) {
        const float *by_inbox = by_inboxes + 2 * width * edges->nodes[k];
        float factor = damping(edges, k);
        for (int e = edges->start[k]; e < edges->start[k + 1]; e++)
            for (size_t c = 0; c < width; c++)
                by_messages[edges->from[e] * width + c] += factor * by_inbox[c];
    }
}

static void send(Pass *pass, Turn *turn, int edge_type)
{
    size_t width = pass->gcn->width;
    const Edges *senders = &pass->graph->edges[edge_type ^ 1];
    const float *vectors = pass->vectors[edge_source(edge_type)];
    float *sent = turn->sent[edge_type] = rows_for(pass, senders->count, width);
    float *messages = turn->messages[edge_type] = rows_for(pass, senders->count, width);
    for (int k = 0; k < senders->count; k++)
        memcpy(sent + k * width, vectors + senders->nodes[k] * width, width * sizeof(float));
    dense_forward(message_model(pass->gcn, turn, edge_type), sent, senders->count, 0, messages);
    deliver(&pass->graph->edges[edge_type], messages, width, turn->joined + width);
}

static void renew(Pass *pass, int layer, NodeType type)
{
    size_t width = pass->gcn->width;
    int count = pass->graph->n_nodes[type];
    float *vectors = pass->vectors[type];
    arena_clear(pass->scratch);
    Turn *turn = &pass->turns[pass->n_turns++];
    *turn = (Turn){layer, type, .joined = rows_for(pass, count, 2 * width)};
    for (size_t k = 0; k < (size_t)count; k++) {
        memcpy(turn->joined + 2 * k * width, vectors + k * width, width * sizeof(float));
        memset(turn->joined + (2 * k + 1) * width, 0, width * sizeof(float));
    }
    for (int edge_type = 0; edge_type < EDGE_TYPES; edge_type++)
        if (edge_target(edge_type) == type && pass->graph->edges[edge_type].count)
            send(pass, turn, edge_type);
    turn->change = rows_for(pass, count, width);
    turn->scales = rows_for(pass, count, 1);
    dense_forward(update_model(pass->gcn, turn), turn->joined, count, 0, turn->change);
    vector_add(vectors, turn->change, count * width);
    normalize_rows(vectors, count, (int)width, turn->scales);
    if (pass->for_training)
        turn->renewed =
            memcpy(rows_for(pass, count, width), vectors, count * width * sizeof(float));
}

static void embed(Pass *pass, NodeType type, bool blind)
{
    size_t count = pass->graph->n_nodes[type];
    float *features = pass->graph->features[type];
    if (blind && type <= NODE_PREDICATE && count) {
        features = memcpy(arena_take(pass->lasting, count * FEATURES), features,
                          count * FEATURES * sizeof(float));
        for (size_t k = 0; k < count; k++)
            features[k * FEATURES + FEATURE_INTRODUCED] = 0;
    }
    pass->features[type] = features;
    pass->vectors[type] = arena_take(pass->lasting, count * pass->gcn->width);
    dense_forward(embed_model(pass->gcn, type), features, (int)count, -INFINITY,
                  pass->vectors[type]);
}

/* Two random precedences differ in cost by less the more symbols there are. This makes up for it.
 */
static float cost_scale(const Pass *pass)
{
    return sqrtf((float)pass->graph->n_symbols);
}

static size_t readout_of(const Gcn *gcn, NodeType type)
{
    return gcn->readout + (size_t)type * (gcn->width + 1);
}

void gcn_forward(Pass *pass, const ProblemGraph *graph, bool blind, float *costs)
{
    const Gcn *gcn = pass->gcn;
    arena_clear(pass->lasting);
    pass->graph = graph;
    pass->n_turns = 0;
    for (NodeType type = 0; type < NODE_TYPES; type++)
        embed(pass, type, blind);
    for (int layer = 0; layer < gcn->depth; layer++)
        for (int k = 1; k < NODE_TYPES; k++) {
            bool downwards = (gcn->depth - layer) % 2; /* as the last layer must go */
            NodeType type = downwards ? NODE_PROBLEM - k : k;
            if (graph->n_nodes[type])
                renew(pass, layer, type);
        }
    for (NodeType type = 0; type <= NODE_PREDICATE; type++) {
        const float *readout = gcn->weights->values + readout_of(gcn, type);
        for (int k = 0; k < graph->n_nodes[type]; k++) {
            float cost = readout[gcn->width];
            for (int c = 0; c < gcn->width; c++)
                cost += readout[c] * pass->vectors[type][k * gcn->width + c];
            costs[graph->symbols[type][k]] = cost_scale(pass) * cost;
        }
    }
}

static void carry_back(const Pass *pass, Dense layer, const float *input, const float *by_output,
                       int count, float *gradient, float *by_input)
{
    dense_backward(layer, input, by_output, count,
                   gradient + (layer.values - pass->gcn->weights->values), by_input);
}

static void send_backward(Pass *pass, const Turn *turn, int edge_type, const float *by_joined,
                          float *gradient)
{
    size_t width = pass->gcn->width;
    const Edges *senders = &pass->graph->edges[edge_type ^ 1];
    size_t size = senders->count * width;
    float *by_messages = memset(arena_take(pass->scratch, size), 0, size * sizeof(float));
    float *by_sent = arena_take(pass->scratch, size);
    deliver_backward(&pass->graph->edges[edge_type], by_joined + width, width, by_messages);
    vector_relu_backward(by_messages, turn->messages[edge_type], size);
    carry_back(pass, message_model(pass->gcn, turn, edge_type), turn->sent[edge_type], by_messages,
               senders->count, gradient, by_sent);
    float *by_vector = pass->by_vector[edge_source(edge_type)];
    for (int k = 0; k < senders->count; k++)
        vector_add(by_vector + senders->nodes[k] * width, by_sent + k * width, width);
}

static void renew_backward(Pass *pass, const Turn *turn, float *gradient)
{
    size_t width = pass->gcn->width;
    int count = pass->graph->n_nodes[turn->type];
    size_t size = count * width;
    arena_clear(pass->scratch);
    float *by_vector = pass->by_vector[turn->type];
    normalize_rows_backward(turn->renewed, turn->scales, count, (int)width, by_vector);
    float *by_change = memcpy(arena_take(pass->scratch, size), by_vector, size * sizeof(float));
    float *by_joined = arena_take(pass->scratch, 2 * size);
    vector_relu_backward(by_change, turn->change, size);
    carry_back(pass, update_model(pass->gcn, turn), turn->joined, by_change, count, gradient,
               by_joined);
    for (size_t k = 0; k < (size_t)count; k++)
        vector_add(by_vector + k * width, by_joined + 2 * k * width, width);
    for (int edge_type = 0; edge_type < EDGE_TYPES; edge_type++)
        if (turn->sent[edge_type])
            send_backward(pass, turn, edge_type, by_joined, gradient);
}

void gcn_backward(Pass *pass, const float *by_cost, float *gradient)
{
    const Gcn *gcn = pass->gcn;
    const ProblemGraph *graph = pass->graph;
    for (NodeType type = 0; type < NODE_TYPES; type++) {
        size_t size = (size_t)graph->n_nodes[type] * gcn->width;
        pass->by_vector[type] = memset(arena_take(pass->lasting, size), 0, size * sizeof(float));
    }
    for (NodeType type = 0; type <= NODE_PREDICATE; type++) {
        size_t readout = readout_of(gcn, type);
        for (int k = 0; k < graph->n_nodes[type]; k++) {
            float by_output = cost_scale(pass) * by_cost[graph->symbols[type][k]];
            gradient[readout + gcn->width] += by_output;
            for (int c = 0; c < gcn->width; c++) {
                gradient[readout + c] += by_output * pass->vectors[type][k * gcn->width + c];
                pass->by_vector[type][k * gcn->width + c] =
                    by_output * gcn->weights->values[readout + c];
            }
        }
    }
    for (int k = pass->n_turns - 1; k >= 0; k--)
        renew_backward(pass, &pass->turns[k], gradient);
    for (NodeType type = 0; type < NODE_TYPES; type++)
        carry_back(pass, embed_model(gcn, type), pass->features[type], pass->by_vector[type],
                   graph->n_nodes[type], gradient, NULL);
}
