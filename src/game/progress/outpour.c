#include "game/progress/outpour.h"

#include "game/progress/gate.h"
#include "game/progress/story.h"

constexpr float POUR_SPEED = 16;

static float best_rate(const Game *game, ActKind act) {
    const Quota *quotas = gate_quotas(game, act);
    float rate = 0;
    for (int i = 0; i < GATE_MOST_QUOTAS; i++) rate += quotas[i].rate;
    return rate * clamp(game->story.lineage[act].best, 1, 3);
}

void outpour_step(Game *game, u32 cells) {
    Universe *universe = game_universe(game);
    ActKind act = game->story.act;
    if (universe != game->cosmos.outermost || universe->next_id > cells || story_has_old_map(game, act))
        return;
    int founder = universe_find(universe, FOUNDER_CELL);
    int due = (int)(best_rate(game, (ActKind)(act - 1)) * TICK_SECONDS + random_unit(&universe->random));
    for (; founder >= 0 && due > 0 && universe_has_room(universe); due--) {
        Vec2 way = random_direction(&universe->random);
        Vec2 place = vec2_along(universe->physics.bodies.position[founder], way, 1.5f);
        int body = universe_add_cell(universe, KIND_STEM, place, CELL_NEWBORN_RADIUS);
        universe_cells(universe)[body].age = 0;
        universe->physics.bodies.velocity[body] = vec2_scale(way, POUR_SPEED);
        events_add(&game->events, EVENT_DIVIDE, place);
    }
}
