// Round bodies in unbounded water. It knows no rules: the world sets velocities, thrusts and radii, calls
// physics_step once a tick, and reads the result. The same calls give the same bits on any machine.
//
// Bodies are columns, kept in roughly spatial order. A body's index holds only until the next
// physics_step or physics_compact; whatever must last, such as an id, rides in its cargo.
#pragma once

#include "base/archive.h"

constexpr float BODY_MIN_RADIUS = 0.1f;
constexpr float BODY_MAX_RADIUS = 1.2f;
constexpr float BODY_MAX_SPEED = 120; // units a second
constexpr float PHYSICS_REACH =
    16384; // bodies stay within ± this on each axis, where a float is still fine enough
constexpr int PHYSICS_MAX_BODIES = 1 << 20;
constexpr int PHYSICS_MAX_OBSTACLES = 256;
constexpr float PHYSICS_REGION_SIZE = 32; // the side of the squares by which the water is throttled

// Sixteen bytes that belong to the caller and move with their body.
typedef struct {
    alignas(4) u8 bytes[16];
} Cargo;

// Four more, for a caller that asks.
typedef struct {
    alignas(4) u8 bytes[4];
} Extra;

typedef struct {
    int count, capacity;
    Vec2 *position; // read only: see physics_move
    Vec2 *before;   // read only: the position one tick ago, for drawing between ticks. Not saved
    Vec2 *velocity; // units a second; the caller may change it
    Vec2 *thrust;   // units a second squared, applied on every step until the caller changes it
    float *radius;  // the caller may change it, by up to 0.02 a tick, within the limits above
    Cargo *cargo;
    Extra *extra; // nullptr until physics_grant_extra
} Bodies;

// What the water is like. Zero is the default for each. The caller may change it between steps.
typedef struct {
    float drag;        // share of velocity lost a second
    float dish_radius; // a wall around the origin; 0 for open water
    float pull;        // toward the origin, in units a second squared
    float stickiness;  // 0 to 1: how strongly bodies that nearly touch cling
} Water;

// The stirring hand. Bodies within `reach` of its path this tick, which ends at `position`, take on its
// velocity.
typedef struct {
    Vec2 position, velocity;
    float reach; // 0 while there is no hand
} Hand;

// Two sets of bodies that pass through each other, though both meet all the rest. A body is in a set if its
// cargo shares a bit with that set's. The hand does not stir those above.
typedef struct {
    Cargo above, below;
} Strata;

// What one step needs to know, and does not keep.
typedef struct {
    Hand hand;
    Strata strata;
    // Bodies near any of these discs run at full rate: what is on screen, and wherever there is work.
    // Other regions are throttled. With none at all, everything runs at full rate.
    const Disc *watched;
    int watched_count;
    // Whether slow bodies stop, and then cost next to nothing until they are pushed. A new thrust or radius
    // may take 8 ticks to rouse one. Such a crowd is not throttled, and feels no pull, stickiness or pressure
    // field.
    bool settles;
    // Whether the bodies swim fast, in flocks with open water between them. Their growth then finds room by
    // itself, and only a pile wakes the pressure field.
    bool flocks;
} Step;

typedef struct Solver Solver;

typedef struct {
    Bodies bodies;
    Water water;
    Disc obstacles[PHYSICS_MAX_OBSTACLES]; // static; the caller may change them between steps
    int obstacle_count;
    Solver *solver;
} Physics;

// A zeroed Physics is empty. Reserving and suspending are the only calls that allocate, and neither
// changes what any later step computes.
void physics_reserve(Physics *physics, int capacity); // room for that many bodies, and ready to step
void physics_suspend(Physics *physics); // frees all but what is saved, until the next physics_reserve
void physics_free(Physics *physics);

// Gives every body, now and to come, a zeroed Extra, which goes wherever its cargo does. It allocates.
void physics_grant_extra(Physics *physics);

// Copies a suspended Physics in parts, so that a large one need not hold up a frame. The twin is suspended
// too. Until all of its bodies have been copied, only those that have may be read, changed or moved.
[[nodiscard]] Physics physics_begin_copy(const Physics *original);
void physics_copy_bodies(Physics *twin, const Physics *original, Span bodies);

// For a suspended Physics whose bodies have all been moved. The next physics_reserve sorts them, which would
// otherwise fall to the first step, on top of its own work. It must come before any save.
void physics_sort_on_waking(Physics *physics);

// For bodies that come from elsewhere than a save of today's: makes a Physics that has never had any hold
// `count`, suspended. The caller sets out each one, and fills in its velocity, thrust and cargo.
void physics_allot(Physics *physics, int count);
void physics_set_out(Physics *physics, int body, Disc disc);

// Advances one tick.
void physics_step(Physics *physics, const Step *step);

// The bodies that ran at full rate in the last step, with those added since. Rules visit only these.
[[nodiscard]] const Span *physics_awake(const Physics *physics, int *span_count);

// Appends a body at rest with zeroed cargo, and returns its index. There must be room.
int physics_add(Physics *physics, Vec2 position, float radius);

// Turns a body into two of `radius`, side by side along the unit vector `axis`, both with its velocity,
// thrust and cargo. Returns the new one's index. The pressure field makes room for fast growth.
int physics_split(Physics *physics, int body, Vec2 axis, float radius);

// Marks a body as gone. It keeps its index, and queries pass it over, until physics_compact, which the
// caller runs before the next step, save or drawing.
void physics_remove(Physics *physics, int body);
void physics_compact(Physics *physics);

// Puts a body somewhere else at once.
void physics_move(Physics *physics, int body, Vec2 position);

// A ghost passes through other bodies and obstacles. The hand and the dish wall still move it.
void physics_set_ghost(Physics *physics, int body, bool ghost);

// A permeable body passes through other bodies, but not through obstacles.
void physics_set_permeable(Physics *physics, int body, bool permeable);

// Writes the indices of up to `most` bodies whose centres lie in `disc`, ghosts included, and returns how
// many it wrote. It goes through the spatial hash, and yields the lowest indices, in order.
[[nodiscard]] int physics_near(const Physics *physics, Disc disc, int *found, int most);

// How many other solid bodies come within `gap` of this one's rim. Bodies at rest against each other
// keep a gap of up to 0.025.
[[nodiscard]] int physics_touching(const Physics *physics, int body, float gap);

// One bucket of the spatial hash, from which the rest repeat. It is empty before the first step.
[[nodiscard]] Box physics_bucket(const Physics *physics);

typedef struct {
    Vec2 corner; // the one with the least x and y
    bool awake;  // in the last step
} Region;

// Writes up to `most` of the regions in the square around `view`, row by row, and returns how many it wrote.
[[nodiscard]] int physics_regions(const Physics *physics, Disc view, Region *found, int most);

// Writes or reads all that the next step depends on, except cargo and extra, which the caller archives.
// Reading needs a zeroed Physics, validates everything, and leaves it suspended, or zeroed
// after a fault.
void physics_archive(Physics *physics, Archive *archive);
