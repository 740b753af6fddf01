#include "app/app.h"

#include "app/stages.h"
#include "render/render.h"

constexpr double LONGEST_FRAME_MS = 100; // the camera and effects never jump further than this

// Takes over a game that was just made or loaded.
static void adopt(App *app, const Stage *stage, Game *game) {
    bench_close(&app->bench);
    // In this order, so that two games never both hold the memory that stepping needs.
    game_free(app->play.game);
    universe_open(game_universe(game));
    if (stage != app->stage) {
        app->play.view.scene.effects_off = 0;
        app->play.view.shows_hash = false;
    }
    app->stage = stage;
    app->play.clock = (Clock){.speed = 1};
    play_reset(&app->play, game);
}

Refusal app_start(App *app, Message *options) {
    const Stage *stage = stage_find(options);
    u32 seed = message_has(options, "seed") ? message_u32(options, "seed") : 1;
    int count = stage ? stage_count(stage, options) : 0;
    bool keeps_book = message_has(options, "keepBook") && message_bool(options, "keepBook");
    if (!stage || options->refusal) return options->refusal;
    Game *game = stage->make(seed, count);
    if (keeps_book && app->play.game) book_inherit(&game->book, &app->play.game->book);
    adopt(app, stage, game);
    if (stage->start) stage->start(&app->play, count);
    return REFUSAL_NONE;
}

Refusal app_load(App *app, const SaveHeader *header, u8 *contents) {
    const Stage *stage = stage_named(header->preview.scene);
    if (!stage) return "This save is of a scene that this version of Cellula does not have.";
    Loaded loaded;
    Refusal refusal = save_read(app->play.game->scratch, header, contents, nullptr, &loaded);
    if (refusal) return refusal;
    adopt(app, stage, loaded.game);
    if (stage->start) stage->start(&app->play, stage->usual);
    if (stage->keep && loaded.knobs.restoring) stage->keep(&app->play, &loaded.knobs);
    return REFUSAL_NONE;
}

static Clock *clock_for_frame(App *app) {
    Play *play = bench_shown(&app->bench, &app->play);
    if (story_is_scripted(play->game)) play->clock.speed = 1;
    return &play->clock;
}

static void run_frame(App *app, int ticks, double ms) {
    float seconds = (float)(fmin(ms, LONGEST_FRAME_MS) / 1000);
    Play *shown = bench_shown(&app->bench, &app->play);
    arena_clear(shown->game->scratch);
    play_advance(shown, ticks, seconds);
    if (app->bench.is_open) {
        bench_follow(&app->bench, &app->play, seconds);
    } else if (app->stage->advance) {
        app->stage->advance(shown, seconds);
    }
}

void app_frame(App *app, double ms) { run_frame(app, clock_advance(clock_for_frame(app), ms), ms); }

void app_paced_frame(App *app, double ms, double spent_ms) {
    run_frame(app, clock_pace(clock_for_frame(app), ms, spent_ms), ms);
}

void app_draw(App *app) {
    Play *shown = bench_shown(&app->bench, &app->play);
    arena_clear(shown->game->scratch);
    if (app->bench.is_open) bench_frame(&app->bench, &app->play);
    if (app->stage->compose && !app->bench.is_open) {
        app->stage->compose(shown);
    } else {
        play_compose(shown);
    }
    render_draw(&shown->view.scene);
}
