/* Runs the network on just those pixels whose windows have gained a chosen pixel. */
#include "drawing/predictor.h"

#include "drawing/network.h"
#include "drawing/picture.h"
#include "nn/vector.h"

enum { BATCH = 256 };

typedef enum { CURRENT, OUTDATED, KNOWN } Standing;

typedef struct {
    Predictor base;
    const RepselPicture *picture;
    Network *network;
    guint8 *standing; /* by pixel */
    int *outdated;    /* each pixel at most once */
    int n_outdated;
    bool knows_any;
} DrawingPredictor;

static void outdate(DrawingPredictor *self, int pixel)
{
    if (self->standing[pixel] != CURRENT)
        return;
    self->standing[pixel] = OUTDATED;
    self->outdated[self->n_outdated++] = pixel;
}

static void observe(Predictor *base, int pixel)
{
    DrawingPredictor *self = (DrawingPredictor *)base;
    const RepselPicture *picture = self->picture;
    network_observe(self->network, pixel);
    int x = pixel % picture->width, y = pixel / picture->width;
    for (int v = y - base->reach; v <= y + base->reach; v++)
        for (int u = x - base->reach; u <= x + base->reach; u++)
            if (picture_contains(picture, u, v))
                outdate(self, v * picture->width + u);
    self->standing[pixel] = KNOWN;
    self->knows_any = true;
}

/* Until a pixel is chosen, all windows are alike. */
static void predict_blindly(DrawingPredictor *self, GArray *predictions)
{
    float p_true = sigmoid(*network_forward(self->network, &(int){}, 1));
    guint first = predictions->len;
    g_array_set_size(predictions, first + self->n_outdated);
    for (int k = 0; k < self->n_outdated; k++) {
        g_array_index(predictions, RepselPrediction, first + k) =
            (RepselPrediction){self->outdated[k], p_true};
        self->standing[self->outdated[k]] = CURRENT;
    }
    self->n_outdated = 0;
}

static void update(Predictor *base, GArray *predictions)
{
    DrawingPredictor *self = (DrawingPredictor *)base;
    if (!self->knows_any)
        predict_blindly(self, predictions);
    for (int done = 0; done < self->n_outdated; done += BATCH) {
        const int *pixels = self->outdated + done;
        int count = MIN(BATCH, self->n_outdated - done);
        const float *logits = network_forward(self->network, pixels, count);
        RepselPrediction batch[BATCH];
        for (int k = 0; k < count; k++) {
            bool known = self->standing[pixels[k]] == KNOWN;
            batch[k].example = pixels[k];
            batch[k].p_true = known ? (float)self->picture->ink[pixels[k]] : sigmoid(logits[k]);
            self->standing[pixels[k]] = known ? KNOWN : CURRENT;
        }
        g_array_append_vals(predictions, batch, count);
    }
    self->n_outdated = 0;
}

static bool is_current(const Predictor *base, int pixel)
{
    return ((const DrawingPredictor *)base)->standing[pixel] == CURRENT;
}

static void free_predictor(Predictor *base)
{
    DrawingPredictor *self = (DrawingPredictor *)base;
    network_free(self->network);
    g_free(self->standing);
    g_free(self->outdated);
    g_free(self);
}

Predictor *drawing_predictor_new(const RepselPicture *picture, const Weights *weights,
                                 GError **error)
{
    Network *network = network_new(weights, picture, error);
    if (!network)
        return NULL;
    DrawingPredictor *self = g_new(DrawingPredictor, 1);
    *self = (DrawingPredictor){.base = {observe, update, free_predictor,
                                        .reach = network_reach(network), .is_current = is_current},
                               .picture = picture,
                               .network = network,
                               .standing = g_new0(guint8, picture_area(picture)),
                               .outdated = g_new(int, picture_area(picture))};
    for (int p = 0; p < picture_area(picture); p++)
        outdate(self, p);
    return &self->base;
}
