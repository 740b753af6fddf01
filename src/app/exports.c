// All that JavaScript can call; web/engine.js is the only caller. A request is built field by field in one
// shared Message, and then handed to cellula_start, cellula_send or cellula_ask.
#include "app/controls.h"
#include "app/queries.h"
#include "game/commands/journal.h"
#include "game/scratch.h"
#include "render/atlas.h"
#include "render/render.h"
#include "world/generate/species.h"

#include <emscripten/emscripten.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

// Until the page says otherwise, which under node it never does.
static App app = {
    .play.view = {.camera.size_px = {1280, 720},
                  .scene = {.width_px = 1280, .height_px = 720, .quality = QUALITY_HIGHEST}},
};
static Message message;
static Json answer;
static Journal journal;

// Whatever the last call left in the scratch, such as a refusal, has been read by now.
static Arena *fresh_scratch(void) { return scratch_renew(app.play.game); }

EXPORT void cellula_begin(void) {
    message_clear(&message);
    if (app.play.game) fresh_scratch();
}

EXPORT void cellula_number(const char *key, double value) { message_add_number(&message, key, value); }
EXPORT void cellula_text(const char *key, const char *text) { message_add_text(&message, key, text); }
EXPORT void cellula_points(const char *key) { message_add_points(&message, key); }
EXPORT void cellula_point(double x, double y) { message_add_point(&message, x, y); }
EXPORT void cellula_other(const char *key) { message_add_other(&message, key); }

EXPORT Refusal cellula_start(void) { return app_start(&app, &message); }
EXPORT Refusal cellula_send(void) { return controls_apply(&app, &message); }

// The answer, or an object that holds only the `refusal`.
EXPORT const char *cellula_ask(void) {
    json_clear(&answer);
    json_open_object(&answer, nullptr);
    Refusal refusal = queries_answer(&app, &message, &answer);
    if (refusal) json_text(&answer, "refusal", refusal);
    json_close_object(&answer);
    return answer.text;
}

EXPORT void cellula_run(double seconds) {
    fresh_scratch();
    for (u64 ticks = (u64)round(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) game_step(app.play.game);
    app.play.view.share = 1;
}

EXPORT void cellula_frame(double ms) {
    fresh_scratch();
    app_frame(&app, ms);
}

EXPORT void cellula_paced_frame(double ms, double spent_ms) {
    fresh_scratch();
    app_paced_frame(&app, ms, spent_ms);
}

EXPORT int cellula_cell_count(void) { return universe_count(game_universe(app.play.game)); }

// Fills arrays of cellula_cell_count items each.
EXPORT void cellula_copy_cells(u32 *id, float *x, float *y, float *r, u8 *kind) {
    const Bodies *bodies = &game_universe(app.play.game)->physics.bodies;
    for (int i = 0; i < bodies->count; i++) {
        id[i] = cells_of(bodies)[i].id;
        x[i] = bodies->position[i].x;
        y[i] = bodies->position[i].y;
        r[i] = bodies->radius[i];
        kind[i] = cells_of(bodies)[i].kind;
    }
}

// Saving and loading. C makes and checks every byte, and JavaScript only deflates and inflates the contents.
EXPORT size_t cellula_save_limit(void) { return SAVE_MAX_BYTES; }
EXPORT size_t cellula_save_header_size(void) { return SAVE_HEADER_BYTES; }
EXPORT Archive *cellula_capture(void) {
    fresh_scratch();
    Knobs knobs = {};
    if (app.stage->keep) app.stage->keep(&app.play, &knobs);
    return save_capture(app.play.game, app.stage->name, knobs);
}
EXPORT Refusal cellula_capture_refusal(const Archive *capture) { return capture->fault; }
EXPORT u8 *cellula_capture_bytes(const Archive *capture) { return capture->bytes; }
EXPORT size_t cellula_capture_size(const Archive *capture) { return capture->size; }
EXPORT void cellula_capture_free(Archive *capture) { save_free_capture(capture); }
EXPORT Refusal cellula_save_seal(u8 *file, size_t size, bool is_plain) {
    return save_seal(fresh_scratch(), file, size, is_plain);
}
EXPORT bool cellula_save_recognise(const u8 *file, size_t size) { return save_recognise(file, size); }

// The file's header, or an object that holds only the `refusal`.
EXPORT const char *cellula_save_check(u8 *file, size_t size) {
    SaveHeader header;
    Refusal refusal = save_check(fresh_scratch(), file, size, &header);
    json_clear(&answer);
    json_open_object(&answer, nullptr);
    if (refusal) {
        json_text(&answer, "refusal", refusal);
    } else {
        save_describe(&header, &answer);
    }
    json_close_object(&answer);
    return answer.text;
}

// Takes a header, followed by its inflated contents.
EXPORT Refusal cellula_load(u8 *save, size_t size) {
    SaveHeader header;
    Refusal refusal = save_check_inflated(fresh_scratch(), save, size, &header);
    return refusal ? refusal : app_load(&app, &header, save + SAVE_HEADER_BYTES);
}

// The same bytes, only read, for the place and range of each field: the fuzzer aims by it in every format.
EXPORT const char *cellula_save_map(u8 *save, size_t size) {
    SaveHeader header;
    Loaded loaded = {};
    json_clear(&answer);
    json_open_array(&answer, nullptr);
    Refusal refusal = save_check_inflated(fresh_scratch(), save, size, &header);
    if (!refusal) refusal = save_read(fresh_scratch(), &header, save + SAVE_HEADER_BYTES, &answer, &loaded);
    game_free(loaded.game);
    json_close_array(&answer);
    return refusal ? nullptr : answer.text;
}

EXPORT void cellula_journal_open_page(void) { journal_open_page(&journal, app.play.game); }
EXPORT const char *cellula_journal_close_page(void) { return journal_close_page(app.play.game); }

EXPORT const u8 *cellula_atlas(void) { return ATLAS_PNG; }
EXPORT int cellula_atlas_bytes(void) { return ATLAS_PNG_BYTES; }
EXPORT int cellula_atlas_columns(void) { return SPECIES_ATLAS_COLUMNS; }

EXPORT bool cellula_start_drawing(void) { return render_start(); }
EXPORT void cellula_draw(void) {
    fresh_scratch();
    app_draw(&app);
}
EXPORT void cellula_context_lost(void) { render_lost(); }
EXPORT void cellula_context_restored(void) { render_restored(); }
