#include "world/lanes/keepers.h"

static Organism *keeper_of(Universe *universe, const Junction *junction) {
    bool is_kept = junction->keeper >= 0 && junction->keeper < universe->fauna.count;
    return is_kept ? &universe->fauna.organisms[junction->keeper] : nullptr;
}

bool keepers_pick_out(Universe *universe, const Junction *fork, const Cell *cell) {
    Organism *sorter = keeper_of(universe, fork);
    if (!sorter) return false;
    Kind *picks = &sorter->orders.picks;
    if (*picks == KIND_STEM) *picks = cell->kind; // it learns from the first other kind
    return cell->kind != KIND_STEM && cell->kind == *picks && organism_take_turn(sorter);
}

// Only the younger lane goes through the bridge. The older one stays unmixed while the bridge keeps up.
bool keepers_see_across(Universe *universe, const Junction *crossing) {
    Organism *bridge = keeper_of(universe, crossing);
    return bridge &&
           (crossing->from > crossing->to ? organism_take_turn(bridge) : bridge->labour.credit >= 1);
}

bool keepers_have_bridged(const Universe *universe, const Junction *crossing) {
    EACH_ORGANISM(bridge, &universe->fauna) {
        bool is_there = bridge->labour.working && vec2_within(bridge->labour.target, crossing->position, 1);
        if (bridge->orders.job == JOB_BRIDGE && is_there) return true;
    }
    return false;
}

bool keepers_load_at(const Universe *universe, Vec2 point) {
    constexpr float QUAY_RADIUS = 18;
    EACH_ORGANISM(ferry, &universe->fauna) {
        if (ferry->orders.has_route && vec2_within(ferry->orders.route[0], point, QUAY_RADIUS)) return true;
    }
    return false;
}

bool keepers_nurse_at(const Universe *universe, Vec2 point) {
    constexpr float BESIDE = 26;
    EACH_ORGANISM(nurse, &universe->fauna) {
        if (nurse->orders.job == JOB_NURSE && nurse->labour.working &&
            vec2_within(nurse->labour.target, point, BESIDE))
            return true;
    }
    return false;
}

bool keepers_intake_near(const Universe *universe, Vec2 point, float margin, Disc *intake) {
    bool found = false;
    EACH_ORGANISM(mould, &universe->fauna) {
        Disc disc = organism_intake(mould);
        float gap = vec2_distance(disc.centre, point) - disc.radius;
        if (mould->awake || gap >= margin) continue;
        margin = gap;
        *intake = disc;
        found = true;
    }
    return found;
}
