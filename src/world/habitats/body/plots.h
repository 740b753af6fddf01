// The Body's state. Its rules keep their books on a grid of square plots.
#pragma once

#include "world/core/universe.h"
#include "world/habitats/body/animal/animal.h"
#include "world/habitats/body/body_cell.h"

constexpr float PLOT_SIZE = 8;
constexpr int PLOT_COLUMNS = 192, PLOT_ROWS = 112, PLOT_COUNT = PLOT_COLUMNS * PLOT_ROWS;
constexpr float PLOT_FULL = 14.6f; // cells. Counts waver and only ever get topped up, so the mean ends higher
constexpr int PLOT_SHUT = 255;     // the `squeeze` at which nothing flows
constexpr int PLOT_NARROW = 200;   // and the most that there is, once the Body makes lining
constexpr int PLOT_LINED = 3;      // Shells

constexpr u32 BODY_FLOW_TICKS = 6;   // between two steps of the blood
constexpr u32 BODY_ROUND_TICKS = 30; // in which every cell and plot is tended once
constexpr u32 BODY_BEAT_TICKS = 96;
constexpr float BODY_PULSE_STEP = 3;   // units for each step of a plot's `delay`
constexpr float BODY_LUMEN = 3;        // half the width of an open vessel
constexpr float BODY_HEART_REACH = 26; // a Heart is on any vessel that comes this near its middle
constexpr float BODY_CHAMBER_RADIUS = 34;
constexpr int BODY_WHOLE_CELLS = 100'000;
constexpr int BODY_MOST_SEEDED = 1'000'000;
constexpr int BODY_LONG_AGO = 600 * TICKS_PER_SECOND; // where its counts of ticks stop

typedef struct {
    u8 cells;  // of tissue at the last census, with those that are about to be born
    u8 room;   // how many it should hold
    u8 supply; // how much further food could seep from here, in half units; 0 if none arrives
    u8 delay;  // how far the pulse has come, from 1; 0 for no pulse
    // Where a vessel runs. Lining and squeeze outlast it, so that undoing an erasure loses nothing.
    u8 pressure, squeeze, lining;
} Plot;

static inline bool plot_starves(const Plot *plot) {
    return plot->supply == 0 && 2 * plot->cells < plot->room;
}

// How the vessels and organs lie on a plot.
typedef struct {
    bool has_vessel;
    u8 lane, point;     // 1 + the index of the nearest vessel, if one is near, and its nearest segment
    u8 inside, channel; // sixteenths of it: where tissue may live, and what an open vessel takes of that
    bool by_clearing;
    Part part;
    Vec2 anchor; // the nearest place on that vessel
} Ground;

typedef struct {
    float filled; // from 0 to 1
    Vec2 gap;     // the barest place
    bool starved; // whether that place gets no supply
} Growth;

typedef struct {
    Animal animal;
    bool is_begun; // a vessel has been drawn, so the animal is settled
    Plot plots[PLOT_COUNT];
    Growth parts[PART_COUNT];
    float filled;
    int lined;        // plots of vessel
    int rubbed;       // plots that the hand has opened, ever
    int seeded;       // cells that nurses have budded, ever
    bool is_pressing; // whether its tissue has begun to squeeze the vessels
    bool whole;       // once it has had BODY_WHOLE_CELLS. From then on all of it is fed, and nothing shuts
    int whole_ticks;  // since then
    int paced_ticks;  // since its cells took up a common beat; 0 until they do

    // Worked out from the factory by vessels_lay, and not saved. Only the habitat's own rules may read it.
    u64 layout;
    Ground ground[PLOT_COUNT];
    u16 vessels[PLOT_COUNT]; // the plots that have one
    int vessel_count;
} Body;

// nullptr in any other habitat.
static inline Body *body_of(const Universe *universe) {
    return universe->habitat == HABITAT_BODY ? universe->state : nullptr;
}

// The border of the grid is never used, so every plot has eight neighbours.
static inline int plot_at(Vec2 point) {
    Vec2 place = vec2_scale(vec2_add(point, ANIMAL_HALF_SIZE), 1 / PLOT_SIZE);
    return (int)clamp(place.y, 1, PLOT_ROWS - 2) * PLOT_COLUMNS + (int)clamp(place.x, 1, PLOT_COLUMNS - 2);
}

static inline Vec2 plot_middle(int plot) {
    int row = plot / PLOT_COLUMNS;
    Vec2 place = {(float)(plot % PLOT_COLUMNS) + 0.5f, (float)row + 0.5f};
    return vec2_sub(vec2_scale(place, PLOT_SIZE), ANIMAL_HALF_SIZE);
}

// Added to a plot's index. The first four come before it in the grid, and every other one is a diagonal.
constexpr int PLOT_NEIGHBOURS[8] = {-1, -PLOT_COLUMNS - 1, -PLOT_COLUMNS, -PLOT_COLUMNS + 1,
                                    1,  PLOT_COLUMNS + 1,  PLOT_COLUMNS,  PLOT_COLUMNS - 1};

// The cells of a plot and its neighbours.
static inline int body_cells_around(const Body *body, int plot) {
    int cells = body->plots[plot].cells;
    for (int i = 0; i < COUNT_OF(PLOT_NEIGHBOURS); i++) cells += body->plots[plot + PLOT_NEIGHBOURS[i]].cells;
    return cells;
}
