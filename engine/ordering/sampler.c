#include "ordering/sampler.h"

#include "ordering/graph.h"

typedef struct {
    Sampler base;
    const Ordering *ordering;
    GArray *edges;
} OrderSampler;

static void constrain(Sampler *base, int example)
{
    OrderSampler *self = (OrderSampler *)base;
    Edge edge = ordering_edge(self->ordering, example);
    g_array_append_val(self->edges, edge);
}

static Answer draw(Sampler *base, GRand *random, const Budget *, void **program, GError **)
{
    const OrderSampler *self = (OrderSampler *)base;
    *program = graph_shuffle(self->ordering->base.n_items, self->edges, random);
    return *program ? ANSWER_FOUND : ANSWER_NONE;
}

static void free_sampler(Sampler *base)
{
    g_array_unref(((OrderSampler *)base)->edges);
    g_free(base);
}

Sampler *order_sampler_new(const RepselTask *task, const void *, const RepselOptions *, GError **)
{
    OrderSampler *self = g_new(OrderSampler, 1);
    *self = (OrderSampler){
        {constrain, draw, free_sampler}, task->data, g_array_new(FALSE, FALSE, sizeof(Edge))};
    return &self->base;
}
