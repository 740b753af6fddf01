// What the files of physics/ share. Nothing outside that folder includes this.
//
// The columns begin with the sleepers, which only a slow step touches. The bodies after them are present:
// they are in the grid and take part in contacts. Of those, the ones in throttled regions are held still,
// as a rim between the sleepers and the bodies that are awake.
#pragma once

#include "physics/chains.h"
#include "physics/contacts.h"
#include "physics/pressure_state.h"
#include "physics/regions.h"
#include "physics/solids.h"

enum : u8 {
    MARK_GHOST = 1 << 0,
    MARK_HELD = 1 << 1, // throttled, whether present or asleep
    MARK_GONE = 1 << 2, // removed, until the next physics_compact
    MARK_PERMEABLE = 1 << 3,
    MARKS_UNTOUCHED = MARK_GHOST | MARK_PERMEABLE, // by other bodies
};

typedef struct {
    alignas(4) u8 flags;
    u8 girth;      // the radius at the last step, from which growth is found
    u8 held_since; // the low byte of the tick up to which a held body has been simulated
} Marks;

constexpr float GIRTH_PER_UNIT = 200;
static inline float girth_of(float radius) { return __builtin_rintf(radius * GIRTH_PER_UNIT); }

static inline i32x4 girths_of(const Marks *four) { return i32x4_load(four) >> 8 & 0xff; }

// Contacts may stop a body or turn it, but speed it up only to this. Otherwise a deep overlap would explode.
constexpr float CONTACT_SPEED = 6;

constexpr int LEAST_SUBSTEPS = 1;
constexpr int MOST_SUBSTEPS = 5;
constexpr float NOWHERE = 1e9f; // the anchor of a body that has no slot in the grid

// Where a sleeper lies, coarsely, wrapping every 256 steps. Sleepers are found by scanning these.
typedef struct {
    u8 column, row;
} Tag;

// The throttled bodies of one slow step, in the order of their own grid.
typedef struct {
    Grid grid;
    Pairs pairs;
    int *body;
    Vec2 *position, *stride;
    float *radius;
} Batch;

// All that can be made again from what is saved.
typedef struct {
    Pairs pairs;           // of anchors that overlap
    Candidates candidates; // the same, prepared
    Pairs loose_pairs;     // the rest, found anew in each tick
    Contacts contacts;
    Chains chains;
    bool chains_serve_queries;
    float query_slack; // while they do: how far any other body is from its anchor
    Ball *balls;
    Vec2 *expected; // where each body would be if it had met nothing in this substep
    int *list;      // a list of bodies, for whoever needs one
    Cargo *scratch; // room for any one column
    Tag *tags;
    Span *awake;
    int awake_count;
    union {          // a crowd that settles is not throttled
        int *held;   // the present bodies that are held, during a step
        int *movers; // the bodies of a crowd that settles which moved in the last step
    };
    int held_count, mover_count;
    bool all_awake; // known to be so, which spares each tick the search for held bodies
    Regions awake_regions, present_regions;
    Solids solids;
    Approach *shore; // the bodies near rock, during a step
    Batch batch;
} Work;

struct Solver {
    Marks *marks;
    int sleeper_count;
    Span gone; // covers every body that waits for physics_compact
    u32 tick;
    // Each slot's disc is an anchor: where its body was at the last rebuild, with some room to move. A body
    // that is not inside its slot's anchor, for whatever reason, is loose.
    Grid grid;
    float debt; // what loose bodies have cost since that rebuild, in rebuilds
    int age;    // ticks since then
    int substeps;
    float load;      // smoothed: how deep overlaps would be with a single substep
    u64 view_digest; // of the awake regions when bodies were last sorted by them; 0 for no throttling
    Pressure pressure;
    bool sorts_on_waking; // not saved
    Work *work;           // null while suspended
};

static inline Span present_of(const Physics *physics) {
    return (Span){physics->solver->sleeper_count, physics->bodies.count};
}

static inline bool cargo_has(const Cargo *cargo, const Cargo *marks) {
    return mask_any(i32x4_load(cargo) & i32x4_load(marks));
}

// The root mean square of the overlap that each body has lately been left with.
static inline float usual_depth(const Solver *solver) {
    return solver->load / square((float)solver->substeps);
}

// storage.c
void storage_resize(Physics *physics, int capacity); // the saved columns alone

// bodies.c
void bodies_swap(Physics *physics, int a, int b);
void bodies_list_awake(Physics *physics); // sets `awake` and `held` from the marks

// neighbours.c. Brings the pair lists up to date, and returns the area that bodies gained since the last
// step.
[[nodiscard]] float neighbours_update(Physics *physics, bool flocks); // as in Step
void neighbours_skip(Physics *physics);   // instead of that, for a tick without contacts
void neighbours_pair(Physics *physics);   // lists the pairs of anchors, once the grid is sorted
void neighbours_sort(Physics *physics);   // drops new anchors and sorts the columns, but lists no pairs
void neighbours_forget(Physics *physics); // every body is loose until the next rebuild

// strata.c. Cancels this tick's contacts between a body above and one below. Returns the share of all
// contacts that no body above is in.
[[nodiscard]] float strata_part(Physics *physics, Strata strata);

// motion.c
void motion_stir(Physics *physics, Hand hand, Cargo unstirred);
[[nodiscard]] bool motion_is_below(const Physics *physics, float speed); // for every present body
[[nodiscard]] Strain motion_advance(Physics *physics, float firmness);   // of contacts: 1 is the usual

// settling.c
void settling_step(Physics *physics, const Step *step);

// query.c
void query_follow(Physics *physics, int body);                 // notes that a body has been put somewhere new
void query_allow_moves(const Physics *physics);                // from now on, for query_follow_move
void query_follow_move(Physics *physics, int body, Vec2 from); // notes an ordinary move, more cheaply
[[nodiscard]] int query_count_strays(const Physics *physics);  // those that are too far from their anchors
// Lists, in order, up to `most` of the bodies but `self` that overlap `rim`. None may be asleep.
[[nodiscard]] int query_overlapping(const Physics *physics, int self, Disc rim, int *found, int most);

// throttle.c
void throttle_update(Physics *physics, const Step *step);
[[nodiscard]] Tag throttle_tag(Vec2 position);
// Lists, in order, the sleepers that may lie in the box or in one of its copies, 2048 units apart.
[[nodiscard]] int throttle_find_sleepers(const Physics *physics, Box box, int *found);

// slow.c
void slow_reserve(Batch *batch, int capacity);
void slow_free(Batch *batch);
void slow_step(Physics *physics);
