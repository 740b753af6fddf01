#include "view/labels.h"

#include "base/text.h"
#include "game/goals.h"
#include "game/stalls.h"
#include "world/body/body.h"
#include "world/challenge.h"
#include "world/kinds.h"
#include "world/mould.h"
#include "world/organism.h"
#include "world/pond.h"
#include "world/riding.h"

#include <string.h>

constexpr int MOST_LABELS = 64;
constexpr float LINE_PX = 22;
constexpr float LETTER_PX = 7;
constexpr float LEAST_PX_FOR_UPTAKE = 2; // a unit
constexpr float LEAST_WORLD_PX = 90;     // a universe drawn smaller than this gets no labels

typedef struct {
    const Camera *camera;
    Json *json;
    struct {
        Vec2 px;
        float half_width;
    } placed[MOST_LABELS];
    int count;
} Sheet;

static void pin(Sheet *sheet, Vec2 place, float lines_down, const char *text, Tone tone, Kind kind) {
    static const char *const TONES[] = {
        [TONE_RATE] = "rate", [TONE_STALL] = "stall",     [TONE_NEED] = "need",
        [TONE_NAME] = "name", [TONE_REFUSAL] = "refusal", [TONE_GAIN] = "gain"};
    Vec2 px = camera_to_screen(sheet->camera, place);
    px.y += lines_down * LINE_PX;
    Vec2 size = sheet->camera->size_px;
    if (sheet->count == MOST_LABELS || !(px.x > 0 && px.y > 0 && px.x < size.x && px.y < size.y)) return;
    float half_width = LETTER_PX * (float)strlen(text) / 2 +
                       (kind < KIND_COUNT || tone == TONE_STALL ? 18 : 8); // some have an icon
    for (int i = 0; i < sheet->count; i++) {
        Vec2 gap = vec2_sub(sheet->placed[i].px, px);
        if (fabsf(gap.y) < LINE_PX - 1 && fabsf(gap.x) < half_width + sheet->placed[i].half_width) return;
    }
    sheet->placed[sheet->count].px = px;
    sheet->placed[sheet->count++].half_width = half_width;

    json_open_object(sheet->json, nullptr);
    json_float(sheet->json, "x", px.x);
    json_float(sheet->json, "y", px.y);
    json_text(sheet->json, "text", text);
    json_text(sheet->json, "tone", TONES[tone]);
    json_text(sheet->json, "kind", kind < KIND_COUNT ? KINDS[kind].key : nullptr);
    json_close_object(sheet->json);
}

static Vec2 below(Disc disc) { return (Vec2){disc.centre.x, disc.centre.y + disc.radius}; }

static void pin_remarks(Sheet *sheet, const View *view) {
    const Tools *tools = &view->tools;
    if (tools->preview_refusal[0]) {
        pin(sheet, tools_place(view), -2, tools->preview_refusal, TONE_REFUSAL, KIND_COUNT);
    } else if (tools->preview.count > 1) {
        const char *text = text_format("%s %.0f", tools->preview.closed ? "Loop, length" : "Length",
                                       (double)path_length(&tools->preview));
        pin(sheet, tools_place(view), -2, text, TONE_NEED, KIND_COUNT);
    }
    const Effects *effects = &view->effects;
    if (effects->remark_seconds > 0)
        pin(sheet, effects->remark_position, -1.5f, effects->remark, effects->remark_tone, KIND_COUNT);
}

static void pin_mould(Sheet *sheet, const Mould *mould) {
    Vec2 place = below(mould_intake(mould));
    const Organism *organism = ORGANISMS[mould->kind];
    const char *words = mould->awake && organism->label ? organism->label(mould) : nullptr;
    if (words)
        pin(sheet, place, 0, words, TONE_NAME, mould->setting != KIND_STEM ? mould->setting : KIND_COUNT);
    float line = 0.7f;
    for (Kind kind = 0; kind < KIND_COUNT && !mould->awake; kind++) {
        int lacks = mould_lacks(mould, kind);
        if (lacks == 0) continue;
        pin(sheet, place, line,
            text_format("Needs %d %s", lacks, lacks == 1 ? KINDS[kind].name : KINDS[kind].plural), TONE_NEED,
            kind);
        line += 1.1f;
    }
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

static void pin_current(Sheet *sheet, const Universe *universe, const Current *current) {
    const Factory *factory = &universe->factory;
    if (current->path.closed) return;
    Vec2 middle = current->path.points[current->path.count / 2];
    const Current *parent = current->parent >= 0 ? &factory->currents[current->parent] : nullptr;
    if (current->rate >= 0.5f) {
        pin(sheet, middle, 0, text_format("%.0f/s", (double)current->rate), TONE_RATE, chief_rider(current));
    } else if (parent && current_riders(parent) > 0 &&
               current_riders(parent) < riding_stock(factory, parent)) {
        const char *text =
            text_format("Loop filling: %d of %d", current_riders(parent), riding_stock(factory, parent));
        pin(sheet, middle, 0, text, TONE_NEED, KIND_COUNT);
    }
}

static void pin_feature(Sheet *sheet, const Game *game, const Feature *feature) {
    static const char *const NAMES[FEATURE_KIND_COUNT] = {[FEATURE_SPRING] = "Spring",
                                                          [FEATURE_LIGHT] = "Light",
                                                          [FEATURE_VENT] = "Vent",
                                                          [FEATURE_MINERALS] = "Minerals"};
    const char *name = feature->kind == FEATURE_NUCLEUS ? "Nucleus" : NAMES[feature->kind];
    // From afar, an idle spring is plain enough without its name.
    float least_px = feature->kind == FEATURE_SPRING && feature->taken < 0.5f ? 13 : 7;
    if (!name || feature->disc.radius * sheet->camera->px_per_unit < least_px) return;
    Kind made = kinds_made_by(feature->kind);
    if (feature->kind == FEATURE_SPRING && map_is_buried(game_universe(game), feature))
        name = "Buried spring";
    if (feature->taken >= 0.5f && story_has_reached(game, "evolve")) {
        float most = feature->rate * game->traits.of[made == KIND_STEM ? TRAIT_MEALS : TRAIT_ZONE_RATE];
        // From afar the lanes' own rates tell enough, and these would bury the factory.
        if (sheet->camera->px_per_unit < LEAST_PX_FOR_UPTAKE) return;
        name = text_format("%.0f of %.0f%s/s", (double)min_float(feature->taken, most), (double)most,
                           made == KIND_STEM ? " meals" : "");
    }
    // A loop covers its spring, and has clear water in its middle.
    const Current *loop =
        feature->kind == FEATURE_SPRING ? goals_loop_over(game_universe(game), feature) : nullptr;
    pin(sheet, loop ? path_middle(&loop->path) : below(feature->disc), loop ? 0 : 0.7f, name, TONE_NAME,
        made == KIND_STEM ? KIND_COUNT : made);
}

static void pin_bloom(Sheet *sheet, const Game *game, const Bloom *bloom) {
    float most = bloom_yield(bloom, &game->traits);
    const char *text =
        text_format("Bloom %.0f of %.0f/s", (double)min_float(bloom->taken, most), (double)most);
    pin(sheet, below(bloom_disc(bloom)), 0.7f, bloom->taken >= 0.5f ? text : "Bloom", TONE_NAME, KIND_COUNT);
}

// The ringed cell, for as long as it is large enough to pick out.
static void pin_founder(Sheet *sheet, const Game *game) {
    const Universe *universe = game_universe(game);
    Disc founder = sheet->camera->px_per_unit > 5 ? goals_founder(universe) : (Disc){};
    if (founder.radius == 0 || universe_count(universe) == 1) return;
    const char *role = cosmos_open_founder(&game->cosmos) == 0 ? "your first cell" : "the founder";
    pin(sheet, below(founder), 0.7f, text_format("%s, %s", names_of(universe, FOUNDER_CELL), role), TONE_NAME,
        KIND_COUNT);
}

static void pin_challenge(Sheet *sheet, const Challenge *challenge) {
    for (int i = 0; i < challenge->target_count && !challenge->solved; i++) {
        const Target *target = &challenge->targets[i];
        int left = target->quota - target->count;
        pin(sheet, below(target->disc), 0.7f, left > 0 ? text_format("%d to go", left) : "Done",
            left > 0 ? TONE_NEED : TONE_RATE, target->kind);
    }
}

static void pin_world(Sheet *sheet, const Game *game) {
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    Stall stalls[STALLS_MOST];
    for (int i = 0, count = stalls_find(game, stalls); i < count; i++) {
        pin(sheet, stalls[i].position, body_of(universe) ? -1.6f : 0, stalls[i].text, TONE_STALL, KIND_COUNT);
    }
    for (int i = 0; i < factory->mould_count; i++) pin_mould(sheet, &factory->moulds[i]);
    for (int i = 0; i < factory->current_count; i++) pin_current(sheet, universe, &factory->currents[i]);
    if (cosmos_open_founder(&game->cosmos) < 0 || game->mode != MODE_STORY) return;
    if (body_of(universe) && body_of(universe)->whole) return; // nothing is left to find on it
    const Pond *pond = pond_of(universe);
    for (int i = 0; pond && i < pond->bloom_count; i++) pin_bloom(sheet, game, &pond->blooms[i]);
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
    if (!too_small && heartbeat_scale(game) < 0 && game->cosmos.here->stored) pin_world(&sheet, game);
    if (challenge_of(game_universe(game))) pin_challenge(&sheet, challenge_of(game_universe(game)));
    json_close_array(json);
}
