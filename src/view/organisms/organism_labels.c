#include "view/organisms/organism_labels.h"

#include "base/text.h"
#include "world/core/kinds.h"
#include "world/organisms/mould.h"
#include "world/organisms/organisms.h"

// How large a body must be on screen, as a radius, before each is worth the clutter.
constexpr float LEAST_PX_FOR_RATE = 34, LEAST_PX_FOR_LIMIT = 60;
constexpr int MOST_LABELLED = FAUNA_MOST_PLANTED; // more than that are wild, and speak for themselves
constexpr float LINE = 1.1f;

static void pin_needs(Sheet *sheet, const Game *game, const Organism *organism, Vec2 place, float line) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        int lacks = organism->lacks[kind];
        bool hopeless = lacks > 0 && !mould_can_get(game_universe(game), &game->traits, kind);
        // One that cannot be refitted here works on as it is, and there is nothing to do about it.
        if (lacks == 0 || (hopeless && organism->awake)) continue;
        const char *need =
            text_format(game->scratch, organism->awake ? "Refitting: needs %d %s" : "Needs %d %s", lacks,
                        lacks == 1 ? KINDS[kind].name : KINDS[kind].plural);
        sheet_pin(sheet, place, line,
                  hopeless ? text_format(game->scratch, "%s, and nothing here makes them", need) : need,
                  hopeless ? TONE_STALL : TONE_NEED, kind);
        line += LINE;
    }
}

// Returns how many lines it took. An obstacle that was the last to be `told` is not told again, or a crew
// would bury itself.
static float pin_work(Sheet *sheet, const Game *game, const Organism *organism, Vec2 place,
                      const char **told) {
    const Universe *universe = game_universe(game);
    const Labour *labour = &organism->labour;
    JobKind job = organism->orders.job;
    float size_px = organism->plan->radius * sheet->camera->px_per_unit;
    const char *obstacle = organisms_obstacle(universe, organism);
    // One that has merely run out of work is not worth a label from afar, unless only the player can give it
    // some.
    bool is_resting = !labour->employed && organism->ticks > 20 * TICKS_PER_SECOND &&
                      (job == JOB_SWEEP || job == JOB_DIG || job == JOB_BRIDGE);
    if (organism->grip == GRIP_LED || (is_resting && size_px < LEAST_PX_FOR_LIMIT)) return 0;
    if (obstacle) {
        if (obstacle == *told) return 0;
        int before = sheet->count;
        sheet_pin(sheet, place, 0, obstacle, labour->employed ? TONE_STALL : TONE_NAME, KIND_COUNT);
        if (sheet->count > before) *told = obstacle;
        return LINE;
    }
    Kind picks = organism->orders.picks;
    if (job == JOB_SORT && picks == KIND_STEM) {
        sheet_pin(sheet, place, 0, "Click to choose a kind", TONE_NAME, KIND_COUNT);
        return LINE;
    }
    if (size_px < LEAST_PX_FOR_RATE && job != JOB_SORT) return 0;
    const char *rate = text_format(game->scratch, "%.*f %s", labour->rate < 10,
                                   (double)max_float(labour->rate, 0), JOBS[job].unit);
    if (labour->done == 0 && labour->power > 0)
        rate = text_format(game->scratch, "Power %.0f%%", (double)(100 * labour->power));
    if (picks != KIND_STEM) rate = text_format(game->scratch, "%s: %s", KINDS[picks].plural, rate);
    sheet_pin(sheet, place, 0, rate, TONE_NAME, picks == KIND_STEM ? KIND_COUNT : picks);
    if (size_px < LEAST_PX_FOR_LIMIT) return LINE;
    sheet_pin(sheet, place, 1.3f, organisms_limit(universe, organism), TONE_NAME, KIND_COUNT);
    return 2 * LINE;
}

void organism_labels_pin(Sheet *sheet, const Game *game) {
    const Fauna *fauna = &game_universe(game)->fauna;
    if (fauna->count > MOST_LABELLED || game->mode == MODE_TANK) return;
    const char *told = nullptr;
    EACH_ORGANISM(organism, fauna) {
        if (organism->vitals.is_wild) continue;
        Vec2 place = disc_bottom(organism_intake(organism));
        float lines = organism->awake ? pin_work(sheet, game, organism, place, &told) : 0;
        if (!organism->awake || organism->next_plan) pin_needs(sheet, game, organism, place, 0.7f + lines);
    }
}
