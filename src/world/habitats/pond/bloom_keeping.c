#include "world/habitats/pond/bloom_keeping.h"

constexpr float KEPT_WITHIN = 1;
constexpr float QUAY_MARGIN = 40; // beyond a bloom's rim
constexpr float MOST_DRIFT = 8;   // units a second

const Organism *bloom_keeper(const Fauna *fauna, const Bloom *bloom, JobKind job) {
    Vec2 centre = bloom_disc(bloom).centre;
    const Organism *eldest = nullptr;
    EACH_ORGANISM(organism, fauna) {
        if (!organism->awake || organism->orders.job != job ||
            !vec2_within(organism->labour.target, centre, KEPT_WITHIN))
            continue;
        if (!eldest || organism->serial < eldest->serial) eldest = organism;
    }
    return eldest;
}

static bool is_farmed(const Universe *universe, const Bloom *bloom) {
    return bloom_keeper(&universe->fauna, bloom, JOB_CALL) || bloom_count_ferries(universe, bloom) > 0;
}

Bloom *bloom_choose(const Shift *shift) {
    Pond *pond = pond_of(shift->universe);
    Organism *self = shift->self;
    Bloom *nearest = nullptr;
    float least = INFINITY;
    for (Bloom *bloom = pond->blooms; bloom < pond->blooms + pond->bloom_count; bloom++) {
        float distance2 = vec2_distance2(bloom_disc(bloom).centre, self->labour.target);
        if (self->orders.job == JOB_GUARD && !is_farmed(shift->universe, bloom))
            distance2 += square(2 * pond_radius(shift->universe));
        if (distance2 >= least) continue;
        const Organism *keeper = bloom_keeper(&shift->universe->fauna, bloom, self->orders.job);
        if (keeper && keeper->serial < self->serial) continue;
        least = distance2;
        nearest = bloom;
    }
    self->labour.target = nearest ? bloom_disc(nearest).centre : self->orders.home;
    return nearest;
}

Vec2 bloom_quay(const Bloom *bloom) {
    Disc disc = bloom_disc(bloom);
    return vec2_along(disc.centre, vec2_unit(disc.centre), -disc.radius - QUAY_MARGIN / 2);
}

Bloom *bloom_beside(const Universe *universe, Vec2 place) {
    Pond *pond = pond_of(universe);
    Bloom *nearest = nullptr;
    float least = INFINITY;
    for (Bloom *bloom = pond->blooms; bloom < pond->blooms + pond->bloom_count; bloom++) {
        float distance2 = vec2_distance2(bloom_quay(bloom), place);
        if (distance2 >= least || !vec2_within(place, bloom_disc(bloom).centre, bloom->radius + QUAY_MARGIN))
            continue;
        least = distance2;
        nearest = bloom;
    }
    return nearest;
}

Bloom *bloom_trawled_by(const Universe *universe, const Organism *organism) {
    bool is_ferry = organism->awake && organism->orders.job == JOB_FERRY && organism->orders.has_route;
    return is_ferry ? bloom_beside(universe, organism->orders.route[0]) : nullptr;
}

int bloom_count_ferries(const Universe *universe, const Bloom *bloom) {
    int count = 0;
    EACH_ORGANISM(organism, &universe->fauna) count += bloom_trawled_by(universe, organism) == bloom;
    return count;
}

Course bloom_ride(const Shift *shift, const Bloom *bloom) {
    Disc disc = bloom_disc(bloom);
    Vec2 velocity = bloom_velocity(bloom);
    Vec2 drift = disc_holds(disc, shift_position(shift)) ? vec2_limit(velocity, MOST_DRIFT) : (Vec2){};
    Vec2 ahead = vec2_along(disc.centre, vec2_sub(velocity, drift), 0.35f);
    return (Course){ahead, .facing = velocity, .drift = drift, .hindrance = UNHINDERED};
}
