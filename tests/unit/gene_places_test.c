// A gene works in every act, or its card says where it does.
#include "game/game.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

constexpr int CELLS = 120, SECONDS = 9;

// A heap of cells beside the act's first food: mostly Stems, half of them fed.
static Universe *crowded(const Act *act) {
    Universe *universe = act->make(7);
    universe_cells(universe)[0].flags |= CELL_FOUNDER;
    Vec2 founder = universe->physics.bodies.position[0];
    for (int i = 1; i <= CELLS; i++) {
        Vec2 place = vec2_add(founder, vec2_polar(2.4f * (float)i, 1.05f * sqrtf((float)i + 1)));
        int body = universe_add_cell(universe, i % 7 ? KIND_STEM : KIND_SHELL, place, 1);
        if (i % 7 && i % 2) universe_cells(universe)[body].flags = CELL_FED;
    }
    return universe;
}

// What has become of the cells, with a hand at rest beside them for the first second.
static u64 outcome(const Act *act, const Genome *genome) {
    Traits traits = BASE_TRAITS;
    genes_apply(genome, &traits);
    Universe *universe = crowded(act);
    Hand hand = {vec2_add(universe->physics.bodies.position[0], (Vec2){9, 0}), .reach = 4};
    for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
        if (tick < TICKS_PER_SECOND) universe->hand = hand;
        universe_step(universe, (Tick){&traits, &(Events){}, test_scratch()});
    }
    const Bodies *bodies = &universe->physics.bodies;
    u64 digest = archive_checksum((const u8 *)bodies->position, (size_t)bodies->count * sizeof(Vec2)) ^
                 archive_checksum((const u8 *)bodies->cargo, (size_t)bodies->count * sizeof(Cargo));
    universe_free(universe);
    return digest;
}

TEST(a_gene_that_does_nothing_in_an_act_says_so) {
    for (int scale = 0; scale < act_count_scales(); scale++) {
        const Act *act = ACTS[scale];
        u64 plain = outcome(act, &(Genome){});
        for (int row = 0; row < GENE_COUNT; row++) {
            Genome genome = {};
            genome.on[row] = true;
            const char *except = strstr(GENES[row].text, "Not in ");
            bool is_said_idle = except && strstr(except, act->place);
            bool is_idle = outcome(act, &genome) == plain;
            if (is_idle != is_said_idle)
                printf("%s is %s in %s\n", GENES[row].key, is_idle ? "idle" : "at work", act->place);
            CHECK(is_idle == is_said_idle);
        }
    }
}
