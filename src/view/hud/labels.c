#include "view/hud/labels.h"

#include "base/text.h"
#include "game/progress/goals.h"
#include "game/reports/report.h"
#include "view/habitats/habitat_views.h"
#include "view/hud/name_tags.h"
#include "view/organisms/organism_labels.h"
#include "view/presenters.h"
#include "world/core/kinds.h"
#include "world/lanes/riding.h"

constexpr float LEAST_PX_FOR_UPTAKE = 2;   // a unit
constexpr float LEAST_PX_FOR_LIMIT = 0.9f; // a unit
constexpr float LEAST_WORLD_PX = 90;       // a universe drawn smaller than this gets no labels

static void pin_remarks(Sheet *sheet, const View *view) {
    view->tool.label(view->tool.owner, sheet);
    const Effects *effects = &view->effects;
    if (effects->remark_seconds > 0)
        sheet_pin(sheet, effects->remark_position, -1.5f, effects->remark, effects->remark_tone, KIND_COUNT);
}

// What a lane delivers. One that passes a zone is mostly Stems before it, so those count for less.
static Kind chief_rider(const Current *current) {
    Kind chief = KIND_STEM;
    int most = current->riders[KIND_STEM] / 5;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (current->riders[kind] <= most) continue;
        most = current->riders[kind];
        chief = kind;
    }
    return chief;
}

static void pin_current(Arena *scratch, Sheet *sheet, const Universe *universe, const Current *current) {
    const Factory *factory = &universe->factory;
    if (current->path.closed) return;
    Vec2 middle = current->path.points[current->path.count / 2];
    const Current *parent = current->parent >= 0 ? &factory->currents[current->parent] : nullptr;
    if (current->rate >= 0.5f) {
        sheet_pin(sheet, middle, 0, text_format(scratch, "%.0f/s", (double)current->rate), TONE_RATE,
                  chief_rider(current));
    } else if (parent && current_riders(parent) > 0 &&
               current_riders(parent) < riding_stock(factory, parent)) {
        const char *text = text_format(scratch, "Loop filling: %d of %d", current_riders(parent),
                                       riding_stock(factory, parent));
        sheet_pin(sheet, middle, 0, text, TONE_NEED, KIND_COUNT);
    }
}

static bool is_tapped(const Factory *factory, const Feature *feature) {
    PathPlace place;
    return factory_nearest_current(factory, feature->disc.centre, feature->disc.radius, -1, &place) >= 0;
}

// From afar it is mostly nullptr: the lanes' own rates tell enough, and these would bury the factory.
static const char *uptake_of(Arena *scratch, const Feature *feature, const Traits *traits,
                             float px_per_unit) {
    if (px_per_unit < LEAST_PX_FOR_UPTAKE)
        return px_per_unit > LEAST_PX_FOR_LIMIT && kinds_is_at_limit(feature, traits) ? "At its limit"
                                                                                      : nullptr;
    float most = kinds_yield(feature, traits);
    return text_format(scratch, "%.0f of %.0f%s/s", (double)min_float(feature->taken, most), (double)most,
                       kinds_made_by(feature->kind) == KIND_STEM ? " meals" : "");
}

static void pin_feature(Sheet *sheet, const Game *game, const Feature *feature) {
    static const char *const NAMES[FEATURE_KIND_COUNT] = {[FEATURE_SPRING] = "Spring",
                                                          [FEATURE_LIGHT] = "Light",
                                                          [FEATURE_VENT] = "Vent",
                                                          [FEATURE_MINERALS] = "Minerals"};
    const char *name = NAMES[feature->kind];
    // Once it is in use, its name would only cover the busiest water.
    if (feature->kind == FEATURE_NUCLEUS && game_universe(game)->factory.tally.carried < 100)
        name = "Nucleus";
    if (feature->kind == FEATURE_RIP && story_has_reached(game, "ferry")) name = "Rip";
    if (feature->kind == FEATURE_SPRING &&
        terrain_is_in_rip(&game_universe(game)->terrain, feature->disc.centre))
        return;
    // From afar, an idle spring is plain enough without its name.
    float least_px = feature->kind == FEATURE_SPRING && feature->taken < 0.5f ? 13 : 7;
    if (!name || feature->disc.radius * sheet->camera->px_per_unit < least_px) return;
    Kind made = kinds_made_by(feature->kind);
    if (feature->kind == FEATURE_SPRING && map_is_buried(game_universe(game), feature))
        name = "Buried spring";
    if (made != KIND_STEM && feature->taken < 0.5f && is_tapped(&game_universe(game)->factory, feature))
        return;
    if (feature->taken >= 0.5f && story_has_reached(game, "evolve"))
        name = uptake_of(game->scratch, feature, &game->traits, sheet->camera->px_per_unit);
    if (!name) return;
    // A loop covers its spring, and has clear water in its middle.
    const Current *loop =
        feature->kind == FEATURE_SPRING ? goals_loop_over(game_universe(game), feature) : nullptr;
    sheet_pin(sheet, loop ? path_middle(&loop->path) : disc_bottom(feature->disc), loop ? 0 : 0.7f, name,
              TONE_NAME, made == KIND_STEM ? KIND_COUNT : made);
}

// The ringed cell, for as long as it is large enough to pick out.
static void pin_founder(Sheet *sheet, const Game *game) {
    const Universe *universe = game_universe(game);
    Disc founder = sheet->camera->px_per_unit > 5 ? goals_founder(universe) : (Disc){};
    if (founder.radius == 0 || universe_count(universe) == 1) return;
    const char *role = cosmos_open_founder(&game->cosmos) == 0 ? "your first cell" : "the founder";
    sheet_pin_below(
        sheet, founder,
        text_format(game->scratch, "%s, %s", universe_name_of(game->scratch, universe, FOUNDER_CELL), role),
        names_given(&universe->names, FOUNDER_CELL) ? TONE_GIVEN : TONE_NAME, KIND_COUNT);
}

static void pin_factory(Sheet *sheet, const Game *game) {
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    float lines_down = habitat_view_of(universe)->stall_lines_down;
    Stall stalls[STALLS_MOST];
    for (int i = 0, count = report_stalls(game, stalls); i < count; i++) {
        if (stalls[i].text)
            sheet_pin(sheet, stalls[i].position, lines_down, stalls[i].text, TONE_STALL, KIND_COUNT);
    }
    organism_labels_pin(sheet, game);
    for (int i = 0; i < factory->current_count; i++)
        pin_current(game->scratch, sheet, universe, &factory->currents[i]);
}

static void pin_world(Sheet *sheet, const Game *game) {
    const Universe *universe = game_universe(game);
    const HabitatView *look = habitat_view_of(universe);
    if (look->is_finished && look->is_finished(universe)) return;
    if (game->cosmos.here->stored) pin_factory(sheet, game);
    if (look->label) look->label(sheet, game);
    if (cosmos_open_founder(&game->cosmos) < 0 || game->mode != MODE_STORY) return;
    for (int i = 0; i < universe->terrain.count; i++)
        pin_feature(sheet, game, &universe->terrain.features[i]);
    if (story_has_reached(game, "tap")) pin_founder(sheet, game);
}

void labels_describe(const View *view, const Game *game, Json *json) {
    Sheet sheet = {.camera = &view->camera, .json = json};
    json_open_array(json, "labels");
    pin_remarks(&sheet, view);
    float wall = game_universe(game)->physics.water.dish_radius;
    bool too_small = wall > 0 && wall * view->camera.px_per_unit < LEAST_WORLD_PX;
    if (!too_small && !presenters_take_over(game)) {
        pin_world(&sheet, game);
        name_tags_pin(&sheet, view, game);
    }
    json_close_array(json);
}
