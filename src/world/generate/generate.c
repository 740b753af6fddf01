#include "world/generate/generate.h"

#include "world/generate/inhabitants.h"
#include "world/habitats/challenges/challenge.h"
#include "world/habitats/wild/wild.h"

constexpr int HAUNT_TRIES = 40;

const Structure STRUCTURES[STRUCTURE_COUNT] = {
    {.key = "spiral",
     .name = "Spiral",
     .build = build_spiral,
     .least_radius = 50,
     .most_radius = 62,
     .note = "Arms wind out from a bright core, like a galaxy in a drop of water."},
    {.key = "reef",
     .name = "Reef",
     .build = build_reef,
     .least_radius = 46,
     .most_radius = 58,
     .note = "Coral grows inward from the wall, and leaves a lagoon for whoever swims there."},
    {.key = "lattice",
     .name = "Lattice",
     .build = build_lattice,
     .least_radius = 42,
     .most_radius = 54,
     .note = "Every cell holds its neighbours at arm's length, and the whole sets like a crystal."},
    {.key = "swarm",
     .name = "Swarm",
     .build = build_swarm,
     .least_radius = 48,
     .most_radius = 60,
     .note = "Shoals stream along the same few eddies, the large ones leading."},
    {.key = "rings",
     .name = "Rings",
     .build = build_rings,
     .least_radius = 42,
     .most_radius = 54,
     .note = "One ring for each good season, as in a tree or a pearl."},
    {.key = "tree",
     .name = "Tree",
     .build = build_tree,
     .least_radius = 46,
     .most_radius = 58,
     .upright = true,
     .note = "It forks, and each fork forks, until there is only room left to blossom."},
    {.key = "mandala",
     .name = "Mandala",
     .build = build_mandala,
     .least_radius = 44,
     .most_radius = 54,
     .note = "Whatever one petal does, all the others do too."},
    {.key = "archipelago",
     .name = "Archipelago",
     .build = build_archipelago,
     .least_radius = 50,
     .most_radius = 62,
     .note = "Each rock has a village around it, and no two villages agree on a colour."},
    {.key = "sunflower",
     .name = "Sunflower",
     .build = build_sunflower,
     .least_radius = 33,
     .most_radius = 40,
     .note = "Each cell sits 137.5 degrees round from the last, and the spirals draw themselves."},
    {.key = "maze",
     .name = "Maze",
     .build = build_maze,
     .least_radius = 42,
     .most_radius = 54,
     .note = "There is always a way to the middle. You may also push through the walls."},
    {.key = "snowflake",
     .name = "Snowflake",
     .build = build_snowflake,
     .least_radius = 46,
     .most_radius = 58,
     .note = "Its arms grew in the same water at the same time, so they grew alike."},
    {.key = "medusae",
     .name = "Medusae",
     .build = build_medusae,
     .least_radius = 50,
     .most_radius = 62,
     .upright = true,
     .note = "Colonies that have agreed to be jellyfish, and to trail their youngest behind them."},
};

// Each tone gets a kind of its own. Stems are among the first two, so that there is something to feed.
static void choose_kinds(Layout *layout) {
    for (int i = 1; i < KIND_COUNT; i++) {
        int other = layout_pick(layout, 1, i);
        layout->kinds[i] = layout->kinds[other];
        layout->kinds[other] = (Kind)i;
    }
    int stem_tone = layout_pick(layout, 0, 1);
    layout->kinds[0] = layout->kinds[stem_tone];
    layout->kinds[stem_tone] = KIND_STEM;
}

// Microbes move into whatever room the structure has left, the largest spaces first.
static void settle_microbes(Layout *layout) {
    int wanted = layout_pick(layout, 1, 4);
    for (int attempt = 0; attempt < HAUNT_TRIES && wanted > 0; attempt++) {
        float radius = lerp(12, 4, (float)attempt / HAUNT_TRIES);
        Vec2 place = random_in_disc(&layout->random, (Disc){{}, layout->radius - radius - 1});
        wanted -= layout_haunt(layout, (Disc){place, radius});
    }
}

const Structure *generate_structure(u64 key) { return &STRUCTURES[hash_pair(key, 0) % STRUCTURE_COUNT]; }

Universe *generate_universe(u64 key, int levels) {
    const Structure *structure = generate_structure(key);
    Layout *layout = layout_begin(key, &WILD_HABITAT);
    layout_set_wall(layout, layout_between(layout, structure->least_radius, structure->most_radius),
                    structure->upright);
    choose_kinds(layout);
    structure->build(layout);
    settle_microbes(layout);

    Wild *wild = layout->universe->state;
    wild->structure = (u8)(structure - STRUCTURES);
    wild->home_count = layout->count;
    for (int i = 0; i < layout->count; i++) {
        wild->homes[i] = layout->cells[i].centre;
        wild->sizes[i] = layout->cells[i].radius;
    }
    return inhabitants_settle(layout, levels);
}

Universe *generate_inside_microbe(u64 key, int levels, const Microbe *microbe) {
    return microbe->challenge ? challenge_new(key, microbe->challenge) : generate_universe(key, levels);
}
