#include "app/app.h"

#include "render/render.h"

constexpr double LONGEST_FRAME_MS = 100; // the camera and effects never jump further than this

// Takes over a game that was just made or loaded.
static void adopt(App *app, const Stage *stage, Game *game) {
    // In this order, so that two games never both hold the memory that stepping needs.
    game_free(app->game);
    universe_open(game_universe(game));
    if (stage != app->stage) {
        app->view.scene.effects_off = 0;
        app->view.shows_hash = false;
    }
    app->stage = stage;
    app->game = game;
    app->clock = (Clock){.speed = 1};
    view_reset(&app->view, game);
}

Refusal app_start(App *app, Message *options) {
    const Stage *stage = stage_find(options);
    u32 seed = message_has(options, "seed") ? message_u32(options, "seed") : 1;
    int count = stage ? stage_count(stage, options) : 0;
    if (!stage || options->refusal) return options->refusal;
    adopt(app, stage, stage->make(seed, count));
    if (stage->start) stage->start(app, count);
    return REFUSAL_NONE;
}

Refusal app_load(App *app, const SaveHeader *header, u8 *contents) {
    const Stage *stage = stage_named(header->preview.scene);
    if (!stage) return "This save is of a scene that this version of Cellula does not have.";
    Game *game = nullptr;
    Refusal refusal = save_read(app->game->scratch, header, contents, &game);
    if (refusal) return refusal;
    adopt(app, stage, game);
    if (stage->start) stage->start(app, stage->usual);
    return REFUSAL_NONE;
}

void app_frame(App *app, double ms) {
    float seconds = (float)(fmin(ms, LONGEST_FRAME_MS) / 1000);
    if (finale_is_playing(app->game)) app->clock.speed = 1;
    for (int ticks = clock_advance(&app->clock, ms); ticks > 0; ticks--) {
        tools_before_tick(&app->view, app->game);
        game_step(app->game);
    }
    app->view.share = clamp((float)app->clock.owed_ticks, 0, 1);
    app->view.paused = app->clock.paused;
    view_advance(&app->view, app->game, seconds);
    if (app->stage->advance) app->stage->advance(app, seconds);
}

void app_draw(App *app) {
    if (app->stage->compose) {
        app->stage->compose(app);
    } else {
        view_compose(&app->view, app->game);
    }
    render_draw(&app->view.scene);
}
