#include "view/return/return_view.h"

#include "view/return/finale_view.h"
#include "view/return/heartbeat_view.h"
#include "view/return/waking.h"

typedef struct {
    Fuses fuses;
    FinaleView finale;
} ReturnView;

static void reset(void *state) { *(ReturnView *)state = (ReturnView){}; }

static bool direct(void *state, View *view, const Game *game, float seconds) {
    waking_advance(view, game, seconds);
    return finale_view_direct(&((ReturnView *)state)->finale, view, game);
}

static void advance(void *state, View *, const Game *game, float seconds) {
    fuses_advance(&((ReturnView *)state)->fuses, game, seconds);
}

static void add_light(const void *state, View *view, const Game *game, const Place *place) {
    heartbeat_view_add(&((const ReturnView *)state)->fuses, view, game, place);
}

static void describe(void *state, const View *, const Game *game, Json *json) {
    finale_view_describe(&((ReturnView *)state)->finale, game, json);
}

static float pulse(const View *view, const Game *game) {
    return heartbeat_is_here(game) ? heartbeat_view_pulse(view, game) : 0;
}

static bool is_under_way(const Game *game) { return heartbeat_scale(game) >= 0; }

const Presenter RETURN_PRESENTER = {
    .state_size = sizeof(ReturnView),
    .reset = reset,
    .direct = direct,
    .advance = advance,
    .add_over_layer = add_light,
    .describe = describe,
    .pulse = pulse,
    .takes_over = is_under_way,
};
