// The `shoal` scene: water full of drawn bodies, each racing round buoys of its own, through all the others.
#include "world/habitats/benchmarks/benchmarks.h"
#include "world/organisms/members.h"
#include "world/organisms/organisms.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/race.h"

constexpr int BODY_CELLS = 50;
constexpr int SHAPES = 24;
constexpr float SPACING = 30; // between two bodies at first, which leaves a sixth of the water covered

const Habitat SHOAL_HABITAT = {.kind = HABITAT_SHOAL,
                               .key = "shoal",
                               .step = organisms_step,
                               .never_throttled = true,
                               .organisms = {.crafts = {[JOB_RACE] = &RACE_CRAFT}}};

// A mirrored spindle of about BODY_CELLS, with Muscles behind and the other kinds in patches.
static Plan *new_swimmer(Random *random) {
    constexpr int ROWS = 2; // on each side of the middle one
    Drawing drawing = {};
    int taper = 1 + 2 * random_below(random, 2);
    u64 pattern = random_u64(random);
    for (int row = -ROWS; row <= ROWS; row++) {
        int from_middle = row < 0 ? -row : row;
        int count = 10 + (taper == 1 ? 1 : 2) - from_middle * (taper + 1) / 2 + (taper == 1 && row == 0) +
                    2 * (taper == 3 && row == 0);
        for (int i = 0; i < count; i++) {
            static const Kind KINDS[] = {KIND_STEM, KIND_STEM, KIND_STEM, KIND_LEAF, KIND_SHELL, KIND_NERVE};
            Kind kind = i < 2 ? KIND_MUSCLE
                              : KINDS[hash_pair(pattern, (u32)(i / 2 * 3 + from_middle)) % COUNT_OF(KINDS)];
            drawing.cells[drawing.count++] = (DrawnCell){{(i16)(2 * i + from_middle), (i16)row}, kind};
        }
    }
    Refusal refusal = drawing_tidy(nullptr, &drawing);
    assert(!refusal && drawing.count == BODY_CELLS);
    return plan_new("swimmer", &drawing);
}

Universe *benchmark_shoal(u32 seed, int count) {
    int bodies = max_int(count / BODY_CELLS, 1);
    Universe *universe = universe_new(hash_pair(seed, 0), &SHOAL_HABITAT, bodies * BODY_CELLS);
    Plan *plans[SHAPES];
    for (int i = 0; i < SHAPES; i++) plans[i] = new_swimmer(&universe->random);
    fauna_reserve(&universe->fauna, bodies);
    float distance = 0;
    for (int i = 0; i < bodies; i++) {
        distance = SPACING * sqrtf(((float)i + 0.5f) / PI);
        Organism swimmer = fauna_mould(plans[i % SHAPES], JOB_RACE,
                                       vec2_polar(GOLDEN_ANGLE * (float)i, distance), (u32)i + 1);
        swimmer.posture.heading = random_direction(&universe->random);
        swimmer.labour.stage = (u8)random_below(&universe->random, RACE_BUOYS);
        members_spawn(universe, &swimmer);
    }
    for (int i = 0; i < SHAPES; i++) plan_release(plans[i]);
    universe->factory.next_serial = (u32)bodies + 1;
    universe->physics.water.dish_radius = distance + RACE_RADIUS + SPACING / 2;
    return universe;
}
