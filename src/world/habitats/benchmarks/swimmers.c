// The `colony` and `crush` scenes. The set-up is in doubles, to match tests/bench/yardstick.js bit for bit.
#include "base/simd.h"
#include "world/habitats/benchmarks/benchmarks.h"

constexpr float THRUST = 8;
constexpr float CRUSH_PULL = 4;
constexpr double COLONY_FILL = 0.72;
constexpr double CRUSH_FILL = 0.84;
constexpr double MEAN_SQUARE_RADIUS = 1 + 0.16 / 12;

// Headings turn at one radian a second.
static void turn_headings(Universe *universe, Tick) {
    const Bodies bodies = universe->physics.bodies;
    Vec2 turn = vec2_polar(TICK_SECONDS, 1);
    f32x4 sines = {-turn.y, turn.y, -turn.y, turn.y};
    for (int i = 0; i + 2 <= bodies.count; i += 2) {
        f32x4 thrust = f32x4_load(bodies.thrust + i);
        f32x4_store(bodies.thrust + i,
                    thrust * turn.x + __builtin_shufflevector(thrust, thrust, 1, 0, 3, 2) * sines);
    }
    if (bodies.count % 2) bodies.thrust[bodies.count - 1] = vec2_turn(bodies.thrust[bodies.count - 1], turn);
}

const Habitat SWIMMERS_HABITAT = {
    .kind = HABITAT_SWIMMERS, .key = "swimmers", .step = turn_headings, .never_throttled = true};

static double mulberry32(u32 *state) {
    u32 t = *state += 0x6d2b79f5;
    t = (t ^ (t >> 15)) * (t | 1);
    t = (t + (t ^ (t >> 7)) * (t | 61)) ^ t;
    return (t ^ (t >> 14)) * 0x1p-32;
}

// Hexagonal, with rows and columns from -half to half.
typedef struct {
    double pitch, row_height;
    int half;
} Lattice;

static double site_x(Lattice lattice, int column, int row) {
    return (column + (row & 1) / 2.0) * lattice.pitch;
}

static double site_distance2(Lattice lattice, int column, int row) {
    double x = site_x(lattice, column, row);
    double y = row * lattice.row_height;
    return x * x + y * y;
}

static int sites_within(Lattice lattice, double distance2) {
    int count = 0;
    for (int row = -lattice.half; row <= lattice.half; row++) {
        for (int column = -lattice.half; column <= lattice.half; column++) {
            count += site_distance2(lattice, column, row) < distance2;
        }
    }
    return count;
}

// The squared distance of the last of the `count` nearest sites.
static double rim_distance2(Lattice lattice, int count) {
    double low = 0;
    double high = 4 * pow(lattice.half * lattice.pitch, 2);
    for (int round = 0; round < 64; round++) {
        double middle = (low + high) / 2;
        *(sites_within(lattice, middle) < count ? &low : &high) = middle;
    }
    return count == 1 ? 0 : low;
}

static void add_swimmer(Universe *universe, u32 *random, double x, double y) {
    float radius = (float)(0.8 + 0.4 * mulberry32(random));
    x += 0.2 * (mulberry32(random) - 0.5);
    y += 0.2 * (mulberry32(random) - 0.5);
    int body = universe_add_cell(universe, KIND_STEM, (Vec2){(float)x, (float)y}, radius);
    universe->physics.bodies.thrust[body] = vec2_polar(TAU * (float)mulberry32(random), THRUST);
}

static Universe *fill_dish(u32 seed, int count, double fill) {
    Universe *universe = universe_new(hash_pair(seed, 0), &SWIMMERS_HABITAT, count);
    double reach = sqrt(count * MEAN_SQUARE_RADIUS / COLONY_FILL);
    universe->physics.water.dish_radius = (float)(reach + 2);
    Lattice lattice = {.pitch = sqrt(3.141592653589793 * MEAN_SQUARE_RADIUS / fill / (sqrt(3) / 2))};
    lattice.row_height = lattice.pitch * sqrt(3) / 2;
    lattice.half = (int)ceil(reach / lattice.row_height) + 2;

    double rim = rim_distance2(lattice, count);
    int left_on_rim = count - sites_within(lattice, rim);
    for (int row = -lattice.half; row <= lattice.half; row++) {
        for (int column = -lattice.half; column <= lattice.half; column++) {
            double distance2 = site_distance2(lattice, column, row);
            if (distance2 > rim || (distance2 == rim && left_on_rim-- <= 0)) continue;
            add_swimmer(universe, &seed, site_x(lattice, column, row), row * lattice.row_height);
        }
    }
    return universe;
}

Universe *benchmark_colony(u32 seed, int count) { return fill_dish(seed, count, COLONY_FILL); }

Universe *benchmark_crush(u32 seed, int count) {
    Universe *universe = fill_dish(seed, count, CRUSH_FILL);
    universe->physics.water.pull = CRUSH_PULL;
    return universe;
}
