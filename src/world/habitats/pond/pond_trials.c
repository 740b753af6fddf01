// The trials of the jobs that are done at a bloom: a corner of the Pond, at a third of its size.
#include "world/habitats/pond/grazers.h"
#include "world/habitats/pond/pond.h"
#include "world/tank/trial.h"

constexpr int FLOCK = 110;
constexpr int REST_OF_THE_POND = 20'000; // cells, so that this flock swims as a large one does

static void raise_bloom(Universe *universe, Bloom bloom) {
    Pond *pond = pond_of(universe);
    bloom.swell = 1;
    pond->blooms[pond->bloom_count++] = bloom;
    pond->unseen_cells = REST_OF_THE_POND;
}

constexpr float CALLED = 1.5f;

static void set_up_call(Universe *universe, Organism *, float scale) {
    Disc nucleus = {vec2_scale((Vec2){88, 30}, scale), 9};
    terrain_add(&universe->terrain, (Feature){FEATURE_NUCLEUS, .disc = nucleus});
    trial_lay_lane(universe, vec2_scale((Vec2){68, -26}, scale), nucleus.centre);
    Bloom bloom = {{{-24 * scale, 0}, 52 * scale}, .angle = PI, .speed = 13, .radius = 19, .rate = 30};
    raise_bloom(universe, bloom);
    trial_scatter(universe, bloom_disc(&bloom), FLOCK, KIND_STEM, &universe->random);
}

// Fry that leave are made up for, and those that grow up make way.
static void tend_call(Universe *universe, float, Random *) { trial_thin_strays(universe, FLOCK + 40); }

static void shorten_calls(Traits *traits) {
    traits->of[TRAIT_SIGNAL] = 62;
    traits->of[TRAIT_SCENT] = 2;
}

const Trial CALL_TRIAL = {&POND_HABITAT, CALLED,    .wall = 100,  .start = {-52, -16},
                          set_up_call,   tend_call, shorten_calls};

constexpr int PACKS = 7;

static void set_up_guard(Universe *universe, Organism *, float) {
    Bloom bloom = {{.radius = 6}, .speed = 2, .radius = 14, .rate = 2};
    raise_bloom(universe, bloom);
    trial_scatter(universe, bloom_disc(&bloom), FLOCK / 5, KIND_STEM, &universe->random);
    for (int i = 0; i < PACKS; i++) grazers_add_pack(universe);
}

// The packs prowl round the bloom, each at its own distance, and wait for a chance.
static void tend_guard(Universe *universe, float, Random *) {
    constexpr float NEAREST = 82, FURTHER = 4;
    Pond *pond = pond_of(universe);
    for (int i = 0; i < pond->pack_count; i++) {
        Pack *pack = &pond->packs[i];
        if (pack->fright_ticks > 0) continue;
        Vec2 ahead = vec2_turn(vec2_unit(pack->position), vec2_polar(i % 2 ? 0.2f : -0.2f, 1));
        pack->aim = vec2_scale(ahead, NEAREST + FURTHER * (float)i);
        pack->bloom = -1;
        pack->ticks_left = max_int(pack->ticks_left, 1);
    }
    trial_thin_strays(universe, FLOCK / 4);
}

const Trial GUARD_TRIAL = {&POND_HABITAT,    .ordinary = 8, .wall = 120,
                           .start = {0, 26}, set_up_guard,  tend_guard};
