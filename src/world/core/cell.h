// A cell: what the rules know about one body. It rides in the body's cargo. What only one habitat knows
// about it rides in the body's Extra.
#pragma once

#include "base/simd.h"
#include "physics/physics.h"

constexpr float CELL_NEWBORN_RADIUS = 0.8f;
constexpr float CELL_RIPE_RADIUS = 1.13f; // twice a newborn's area
constexpr int CELL_ASLEEP = 200;          // the `doze` from which it counts as asleep
constexpr int CELL_PINCHES = 128; // a Stem swells to this `growth` anywhere, and passes it only with room
constexpr int CELL_RIPE = 255;    // the `growth` at which it divides

// Scripts and saves go by these numbers: add to the end only.
typedef enum : u8 { KIND_STEM, KIND_LEAF, KIND_MUSCLE, KIND_SHELL, KIND_NERVE, KIND_COUNT } Kind;

enum : u8 {
    CELL_FED = 1 << 0,       // a Stem that has had its meal, or a Leaf that holds a charge
    CELL_CROWDED = 1 << 1,   // fed, but waiting for room
    CELL_FOUNDER = 1 << 2,   // holds the scale before, or is the first cell; never spent or converted
    CELL_KEPT = 1 << 3,      // named or changed inside; never spent or recycled
    CELL_UNDER = 1 << 4,     // passing under other riders, at a fork or through a bridge
    CELL_ON_ERRAND = 1 << 5, // a rider that is wanted elsewhere, and so passes through the nucleus
    CELL_OWN_FLAG = 1 << 6,  // means what its habitat says
    CELL_ESCAPING = 1 << 7,  // a stray that an organism has let out, and that passes beneath all of them
    CELL_DISPLACED =
        CELL_ON_ERRAND, // an escaping stray that was only in a body's way, and so is not its work
};

// universe_archive.c lists these fields.
typedef struct {
    u32 id; // its birth number in its universe
    Kind kind;
    u8 flags;
    u8 growth;   // toward division. The waist pinches from about 128 on, only once it has room
    u8 axis;     // along which it will divide, or last did, in 256ths of a turn. The daughter that keeps
                 // the id lies on the negative side; the new one lies on the positive, and gets axis + 128
    u8 age;      // ticks since it last divided, up to 255
    u8 doze;     // from 0, lively, to 255, dim
    u8 exposure; // toward becoming another kind, or toward recharging
    u8 lane;     // 1 + the index of the current that it rides; 0 for a stray or a member
    u16 mould;   // 1 + the index of the mould or organism that it belongs to; 0 for a free cell
    union {
        u16 slot; // for a member: its place there. Setting it to 0 frees these two
        struct {
            u8 point; // for a free cell: the segment of its current
            u8 wait;  // and the ticks until a current may take it again
        };
    };
} Cell;

static_assert(sizeof(Cell) == sizeof(Cargo));

// Such a cell slides past the nucleus and moulds, and is never recycled.
static inline bool cell_is_precious(const Cell *cell) { return cell->flags & (CELL_FOUNDER | CELL_KEPT); }

static inline bool cell_is_hungry(const Cell *cell) {
    return cell->kind == KIND_STEM && !(cell->flags & CELL_FED) && !cell->mould;
}

static inline Cell *cells_of(const Bodies *bodies) { return (Cell *)bodies->cargo; }

// The first body of `span` whose cell shares a bit with `marks`, or the end. It is for a few among many.
static inline int cells_next_with(const Cell *cells, Span span, Cell marks) {
    i32x4 wanted = i32x4_load(&marks);
    for (; span.first + 2 * LANES <= span.end; span.first += 2 * LANES) {
        i32x4 any = {};
#pragma unroll
        for (int i = 0; i < 2 * LANES; i++) any |= i32x4_load(cells + span.first + i);
        if (mask_any(any & wanted)) break;
    }
    while (span.first < span.end && !mask_any(i32x4_load(cells + span.first) & wanted)) span.first++;
    return span.first;
}

constexpr Cell ANY_RIDER = {.lane = UINT8_MAX}, ANY_MEMBER = {.mould = UINT16_MAX};

// Runs `body` through those of `span`.
// NOLINTBEGIN(bugprone-macro-parentheses): `body` is declared here
#define EACH_CELL_WITH(body, cells, span, marks)                            \
    for (int body = cells_next_with(cells, span, marks); body < (span).end; \
         body = cells_next_with(cells, (Span){body + 1, (span).end}, marks))
// NOLINTEND(bugprone-macro-parentheses)

// Whether an organism has let it out, as a ferry does its cargo, and has not merely shoved it aside.
static inline bool cell_is_let_out(const Cell *cell) {
    return (cell->flags & (CELL_ESCAPING | CELL_DISPLACED)) == CELL_ESCAPING;
}
