#include "world/habitats/pond/bloom_keeping.h"

constexpr float KEPT_WITHIN = 1;
constexpr float MOST_DRIFT = 8; // units a second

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

Bloom *bloom_choose(const Shift *shift) {
    Pond *pond = pond_of(shift->universe);
    Organism *self = shift->self;
    Bloom *nearest = nullptr;
    float least = INFINITY;
    for (Bloom *bloom = pond->blooms; bloom < pond->blooms + pond->bloom_count; bloom++) {
        float distance2 = vec2_distance2(bloom_disc(bloom).centre, self->labour.target);
        if (distance2 >= least) continue;
        const Organism *keeper = bloom_keeper(&shift->universe->fauna, bloom, self->orders.job);
        if (keeper && keeper->serial < self->serial) continue;
        least = distance2;
        nearest = bloom;
    }
    self->labour.target = nearest ? bloom_disc(nearest).centre : self->orders.home;
    return nearest;
}

Course bloom_ride(const Shift *shift, const Bloom *bloom) {
    Disc disc = bloom_disc(bloom);
    Vec2 velocity = vec2_scale(vec2_perp(vec2_polar(bloom->angle, 1)), bloom->speed);
    Vec2 drift = disc_holds(disc, shift_position(shift)) ? vec2_limit(velocity, MOST_DRIFT) : (Vec2){};
    Vec2 ahead = vec2_along(disc.centre, vec2_sub(velocity, drift), 0.35f);
    return (Course){ahead, .facing = velocity, .drift = drift, .hindrance = UNHINDERED};
}
