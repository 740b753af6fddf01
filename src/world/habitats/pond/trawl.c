// Ferrying in the Pond. A ferry that loads at a bloom keeps up with it, and swallows the flock that feeds
// there.
#include "world/habitats/pond/bloom_keeping.h"
#include "world/habitats/pond/pond.h"
#include "world/organisms/work/ferry.h"

constexpr float SHOALING = 3;      // a flock swims into its mouths, so it loads and unloads this much faster
constexpr float WELL_EATEN = 0.9f; // of a bloom's cover

// Until it is shown another, it takes the nearest bloom.
static void choose_route(const Universe *universe, Organism *self) {
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    const Bloom *bloom = blooms_nearest(pond_of(universe), self->posture.position);
    if (!nucleus || !bloom) return;
    self->orders.route[0] = bloom_quay(bloom);
    self->orders.route[1] = nucleus->disc.centre;
    self->orders.has_route = true;
}

static bool is_grown(const Universe *universe, int body) {
    return !scent_draws(&universe_cells(universe)[body], pond_cells(universe)[body]);
}

static Course work(Shift *shift) {
    Organism *self = shift->self;
    if (!self->orders.has_route) choose_route(shift->universe, self);
    Bloom *bloom = bloom_trawled_by(shift->universe, self);
    if (bloom) self->orders.route[0] = bloom_quay(bloom);
    int cargo = self->cargo;
    Shift hurried = *shift;
    hurried.pace *= SHOALING;
    // Where a caller sends it the fry, it can spare the rest. It must not eat away those that feed, or a thin
    // flock.
    bool spares = bloom && bloom_keeper(&shift->universe->fauna, bloom, JOB_CALL) &&
                  (bloom->cover < WELL_EATEN || pond_flock_is_thin(shift->universe));
    Course course = ferry_work_sparing(&hurried, spares ? is_grown : nullptr);
    bool is_alongside = bloom && vec2_within(shift_position(shift), self->orders.route[0],
                                             shift->plan->radius + bloom->radius);
    if (is_alongside && vec2_within(course.place, self->orders.route[0], 1))
        course.drift = bloom_velocity(bloom);
    if (bloom && self->cargo > cargo) bloom_note_catch(bloom, self->cargo - cargo);
    return course;
}

const Craft TRAWL_CRAFT = {work, ferry_lacks,
                           "Drag me to a bloom, and I will carry its flock to the nucleus.",
                           .hindrances = FERRY_HINDRANCES};
