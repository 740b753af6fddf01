#include "view/hud/name_tags.h"

#include "base/text.h"
#include "view/hud/whereabouts.h"
#include "world/generate/microbes.h"

constexpr float RING_RADIUS = 1.5f; // round a kept cell

static void pin_tag(Sheet *sheet, Shot disc, const char *name) {
    Disc px = camera_disc_to_screen(sheet->camera, disc);
    sheet_pin_px(sheet, disc_bottom(px), 0.8f, name, TONE_GIVEN, KIND_COUNT);
}

void name_tags_pin(Sheet *sheet, const View *view, const Game *game) {
    constexpr Cell ANY_KEPT = {.flags = CELL_KEPT};
    const Universe *universe = game_universe(game);
    const Names *names = &universe->names;
    const Bodies *bodies = &universe->physics.bodies;
    Span all = {0, names->count > 0 ? bodies->count : 0};
    EACH_CELL_WITH (body, cells_of(bodies), all, ANY_KEPT) {
        const char *name = names_given(names, cells_of(bodies)[body].id);
        Vec2 position = vec2_lerp(bodies->before[body], bodies->position[body], view->share);
        if (name) pin_tag(sheet, shot_of((Disc){position, RING_RADIUS}), name);
    }
    for (int i = 0; i < names->count; i++) {
        Microbe microbe;
        u64 id = names->given[i].id;
        if (id_is_microbe(id) && microbes_find(universe, id, microbes_time(universe, view->share), &microbe))
            pin_tag(sheet, (Shot){microbe.x, microbe.y, (double)microbe.radius}, names->given[i].text);
    }
}

static void describe_place(const Game *game, const Place *place, Json *json) {
    Arena before = *game->scratch;
    const Names *names = &place->stored->names;
    const char *key = text_format(game->scratch, "%016llx", (unsigned long long)place->recipe.key);
    const char *where = whereabouts_name(game, place);
    for (int i = 0; i < names->count; i++) {
        json_open_object(json, nullptr);
        json_text(json, "name", names->given[i].text);
        json_int(json, "cell", (i64)names->given[i].id);
        json_bool(json, "microbe", id_is_microbe(names->given[i].id));
        json_text(json, "universe", key);
        json_text(json, "where", where);
        json_close_object(json);
    }
    *game->scratch = before;
}

void name_tags_describe(const Game *game, Json *json) {
    json_open_array(json, "names");
    for (const Place *place = nullptr; (place = cosmos_next_stored(&game->cosmos, place));)
        describe_place(game, place, json);
    json_close_array(json);
}
