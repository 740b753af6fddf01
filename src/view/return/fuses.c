#include "view/return/fuses.h"

#include "game/acts/return/heartbeat.h"

float fuses_past(const Fuse *fuse, const Current *current, int point) {
    if (fuse->serial != current->serial) return -1;
    int apart = max_int(point - fuse->origin, fuse->origin - point);
    if (current->path.closed) apart = min_int(apart, current->path.count - apart);
    return fuse->travel - (float)apart * current->length / (float)path_segments(&current->path);
}

static void light_fuse(Fuses *fuses, const Factory *factory, int index, int point) {
    u32 serial = factory->currents[index].serial;
    if (fuses->currents[index].serial != serial) fuses->currents[index] = (Fuse){serial, point, 0};
}

static void catch_around(Fuses *fuses, const Universe *universe, Vec2 place, float reach) {
    const Factory *factory = &universe->factory;
    const Fauna *fauna = &universe->fauna;
    for (int i = 0; i < factory->current_count; i++) {
        if (fuses->currents[i].serial == factory->currents[i].serial) continue;
        PathPlace nearest = path_nearest(&factory->currents[i].path, place);
        if (nearest.distance < reach) light_fuse(fuses, factory, i, nearest.segment);
    }
    for (int i = 0; i < min_int(fauna->count, FAUNA_MOST_PLANTED); i++) {
        const Organism *mould = &fauna->organisms[i];
        if (fuses->organisms[i] == 0 &&
            vec2_within(place, mould->posture.position, reach + organism_intake(mould).radius))
            fuses->organisms[i] = 1e-3f;
    }
}

// Wherever a lit current's two fronts are, what lies there catches too: its branches, and its organisms.
static void burn(Fuses *fuses, const Universe *universe, int index, float distance) {
    const Factory *factory = &universe->factory;
    const Current *current = &factory->currents[index];
    Fuse *fuse = &fuses->currents[index];
    if (fuse->serial != current->serial) return;
    fuse->travel += distance;
    for (int point = 0; point < current->path.count && fuse->travel - distance <= current->length; point++) {
        float past = fuses_past(fuse, current, point);
        if (past >= 0 && past <= distance)
            catch_around(fuses, universe, current->path.points[point], 2 * factory->half_width);
    }
}

void fuses_advance(Fuses *fuses, const Game *game, float seconds) {
    if (!heartbeat_is_here(game)) return;
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    const Leg *leg = &heartbeat_of(game)->legs[heartbeat_scale(game)];
    if (fuses->universe != universe->key) {
        *fuses = (Fuses){.universe = universe->key};
        for (int i = 1; i < leg->line.count; i++)
            catch_around(fuses, universe, leg->line.points[i], heartbeat_reach(leg));
    }
    if (leg->line.count > 1) catch_around(fuses, universe, leg->position, heartbeat_reach(leg));
    for (int i = 0; i < factory->current_count; i++)
        burn(fuses, universe, i, FUSE_SPEED * leg->span * seconds);
    for (int i = 0; i < FAUNA_MOST_PLANTED; i++) fuses->organisms[i] += fuses->organisms[i] > 0 ? seconds : 0;
}
