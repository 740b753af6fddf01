#include "game/acts/return/finale.h"

#include "game/acts/body/choice.h"
#include "game/acts/return/swim.h"
#include "game/progress/goals.h"
#include "world/core/life.h"

constexpr int SECOND = TICKS_PER_SECOND;
constexpr int FREE_SCALE = ACT_BODY + 1;
constexpr int WAKING_TICKS = 2 * SECOND, WAITING_TICKS = 6 * SECOND; // into the swim

// clang-format off
const Passage PASSAGES[PASSAGE_COUNT] = {
    [PASSAGE_DIVISION]  = {.ticks = 5 * SECOND,      .turn_ticks = 7 * SECOND / 2, .scale = ACT_DROP},
    [PASSAGE_DROP]      = {.ticks = 9 * SECOND / 2,  .turn_ticks = 3 * SECOND / 2, .scale = ACT_DROP},
    [PASSAGE_DISH]      = {.ticks = 5 * SECOND,      .turn_ticks = 2 * SECOND,     .scale = ACT_DISH},
    [PASSAGE_POND]      = {.ticks = 5 * SECOND,      .turn_ticks = 2 * SECOND,     .scale = ACT_POND},
    [PASSAGE_BODY]      = {.ticks = 6 * SECOND,      .turn_ticks = 2 * SECOND,     .scale = ACT_BODY},
    [PASSAGE_SWIM]      = {.ticks = 7 * SECOND,      .turn_ticks = 0,              .scale = ACT_BODY},
    [PASSAGE_ENCLOSURE] = {.ticks = 15 * SECOND / 2, .turn_ticks = 0,              .scale = FREE_SCALE},
    [PASSAGE_REST]      = {.ticks = 3 * SECOND,      .turn_ticks = 0,              .scale = FREE_SCALE},
};
// clang-format on

int finale_ticks_before(PassageKind passage) {
    int ticks = 0;
    for (PassageKind earlier = 0; earlier < passage; earlier++) ticks += PASSAGES[earlier].ticks;
    return ticks;
}

Cue finale_cue(const Game *game, float share) {
    int ticks = finale_of(game)->ticks;
    if (finale_waits(game)) share = 0;
    PassageKind passage = 0;
    for (; passage < PASSAGE_REST && ticks >= PASSAGES[passage].ticks; passage++)
        ticks -= PASSAGES[passage].ticks;
    return (Cue){.passage = passage,
                 .ticks = (float)ticks + share,
                 .share = min_float(((float)ticks + share) / (float)PASSAGES[passage].ticks, 1),
                 .turned = ticks >= PASSAGES[passage].turn_ticks};
}

bool finale_is_playing(const Game *game) { return heartbeat_scale(game) >= 0 && finale_of(game)->ticks > 0; }

static int ticks_into_swim(const Game *game) {
    return finale_of(game)->ticks - finale_ticks_before(PASSAGE_SWIM);
}

bool finale_is_swimming(const Game *game) {
    return finale_is_playing(game) && !finale_of(game)->swim.is_over &&
           ticks_into_swim(game) >= WAKING_TICKS && ticks_into_swim(game) <= WAITING_TICKS;
}

bool finale_waits(const Game *game) {
    return finale_is_swimming(game) && ticks_into_swim(game) == WAITING_TICKS;
}

bool finale_holds_still(const Game *game) {
    if (!finale_is_playing(game)) return heartbeat_is_home(game) && heartbeat_is_here(game);
    Cue cue = finale_cue(game, 0);
    return cue.passage == PASSAGE_DIVISION || (cue.passage == PASSAGE_DROP && !cue.turned) ||
           cosmos_scale(&game->cosmos) == FREE_SCALE;
}

Refusal finale_check_touch(const Game *game) {
    if (!heartbeat_is_home(game)) return "The heartbeat has not reached the first cell.";
    return heartbeat_is_here(game) ? REFUSAL_NONE : "The first cell is waiting in the Drop.";
}

void finale_touch(Game *game) {
    *finale_of(game) = (Finale){.touched = true, .cradle = goals_founder(game_universe(game)).centre};
}

static void divide(Game *game, Universe *drop, int body) {
    if (universe_count(drop) == drop->cell_limit) universe_set_limit(drop, drop->cell_limit + 1);
    if (universe_has_room(drop)) life_divide(drop, body, game_tick(game));
    events_add(&game->events, EVENT_FINALE, finale_of(game)->cradle);
}

// The Drop is standing still, so the first cell and its daughter live through the division by themselves.
static void tend_division(Game *game) {
    int parts_at = PASSAGES[PASSAGE_DIVISION].turn_ticks;
    Universe *drop = game_universe(game);
    int ticks = finale_of(game)->ticks;
    int body = universe_find(drop, FOUNDER_CELL);
    Cell *first = &universe_cells(drop)[body];
    if (ticks == parts_at) {
        divide(game, drop, body);
    } else if (ticks < parts_at) {
        float *radius = &drop->physics.bodies.radius[body];
        *radius =
            min_float(lerp(*radius, CELL_RIPE_RADIUS * game->traits.of[TRAIT_SIZE], 0.04f), BODY_MAX_RADIUS);
        first->flags = (first->flags | CELL_FED) & (u8)~CELL_CROWDED;
        first->doze = (u8)max_int(first->doze - 6, 0);
        first->age = (u8)min_int(first->age + 1, UINT8_MAX);
        if (first->growth < CELL_PINCHES) first->axis = 0; // across the screen
        int growth = (int)lerp(CELL_PINCHES - 40, CELL_RIPE + 1, (float)ticks / (float)parts_at);
        first->growth = (u8)max_int(first->growth, min_int(growth, first->growth + 4));
    } else {
        int daughter = universe_find(drop, drop->next_id - 1);
        first->age = (u8)min_int(first->age + 1, UINT8_MAX);
        if (daughter < 0) return;
        universe_cells(drop)[daughter].age = first->age;
        // Kept from the moment that the Drop stirs, or the nucleus might take it as the camera watches.
        if (ticks + 1 == finale_ticks_before(PASSAGE_DROP) + PASSAGES[PASSAGE_DROP].turn_ticks)
            universe_cells(drop)[daughter].flags |= CELL_KEPT;
    }
}

// With the store of universes full there is no enclosure, and free play begins in the Body.
static void open_scale(Game *game, int scale) {
    Cosmos *cosmos = &game->cosmos;
    if (scale > cosmos_scale(cosmos) && cosmos->depth == 0 && finale_cue(game, 0).ticks == 0 &&
        !cosmos_check_enclose(game->scratch, cosmos)) {
        cosmos_enclose(cosmos, ACTS[ACT_FREE]->make(cosmos_next_key(cosmos)));
        events_add(&game->events, EVENT_ENCLOSE, (Vec2){});
    }
    scale = min_int(scale, cosmos_scale(cosmos));
    if (cosmos_open_founder(cosmos) != scale) {
        cosmos_visit(cosmos, scale);
        events_add(&game->events, EVENT_RISE, (Vec2){});
    }
    game_derive_traits(game);
}

void finale_step(Game *game) {
    Finale *finale = finale_of(game);
    if (!finale->touched) return;
    if (finale->ticks == finale_ticks_before(PASSAGE_COUNT)) {
        story_begin_next_act(game);
        return;
    }
    bool is_awake = ticks_into_swim(game) >= WAKING_TICKS && finale_cue(game, 0).passage == PASSAGE_SWIM;
    if (is_awake && choice_animal(game)) swim_step(&finale->swim, choice_animal(game)->manner);
    if (finale_waits(game) && choice_animal(game)) return;
    finale->ticks++;
    Cue cue = finale_cue(game, 0);
    open_scale(game, PASSAGES[cue.turned ? cue.passage : max_int(cue.passage - 1, 0)].scale);
    if (cosmos_open_founder(&game->cosmos) == ACT_DROP && finale_holds_still(game)) tend_division(game);
    if (cue.passage == PASSAGE_SWIM && cue.ticks == 0) events_add(&game->events, EVENT_FINALE, (Vec2){});
}

void finale_archive(Finale *finale, Archive *archive) {
    archive_bool(archive, &finale->touched);
    archive_vec2(archive, &finale->cradle, 2 * PHYSICS_REACH);
    archive_int(archive, &finale->ticks, 0, finale->touched ? finale_ticks_before(PASSAGE_COUNT) : 0);
    swim_archive(&finale->swim, archive);
}
