#include "view/cell_looks.h"

#include <string.h>

constexpr double SWAY_SECONDS = 19;
constexpr float CELL_REACH = 4;  // units: a lobe and its glow, or a neighbour that flattens a cell on screen
constexpr float HEADROOM = 1.4f; // plain_cell.glsl multiplies by this again, so a cell can outshine white

// What a cell's colour moves toward, in red, green and blue.
static const float FED[3] = {255, 132, 196};
static const float DIVIDING[3] = {255, 180, 120};
static const float RUSHING[3] = {110, 232, 255};
static const float ASLEEP[3] = {28, 36, 88};

// Close to sin(TAU * turns).
static inline f32x4 wave(f32x4 turns) {
    f32x4 x = turns - f32x4_round(turns);
    return x * (8 - 16 * (f32x4)wasm_f32x4_abs((v128_t)x));
}

static inline f32x4 ease(float from, float to, f32x4 value) {
    f32x4 share = f32x4_min(f32x4_max((value - from) * (1 / (to - from)), f32x4_splat(0)), f32x4_splat(1));
    return share * share * (3 - 2 * share);
}

static inline Vec2x4 sway_at(Vec2x4 at, float phase) {
    return (Vec2x4){0.3f * wave(at.y * 0.031f + phase) + 0.15f * wave((at.x + at.y) * 0.047f - 2 * phase),
                    0.3f * wave(at.x * 0.027f - phase) + 0.15f * wave((at.x - at.y) * 0.053f + 3 * phase)};
}

static float sway_phase(double seconds) { return (float)fmod(seconds / SWAY_SECONDS, 1); }

Vec2 cell_sway(Vec2 position, double seconds, float sway) {
    Vec2x4 moved = sway_at((Vec2x4){f32x4_splat(position.x), f32x4_splat(position.y)}, sway_phase(seconds));
    return (Vec2){moved.x[0] * sway, moved.y[0] * sway};
}

// Where four bodies' columns start.
typedef struct {
    const Vec2 *position, *before, *velocity;
    const float *radius;
    const Cell *cells;
} Four;

static inline Vec2x4 place(const Looker *looker, Four four) {
    Vec2x4 from = vec2x4_load(four.before), to = vec2x4_load(four.position);
    float share = looker->style.share, sway = looker->style.sway;
    Vec2x4 at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    Vec2x4 moved = sway > 0 ? sway_at(at, looker->sway_phase) : (Vec2x4){};
    return (Vec2x4){at.x + looker->shift.x + moved.x * sway, at.y + looker->shift.y + moved.y * sway};
}

typedef struct {
    i32x4 id, kind, flags;
    f32x4 growth, age, doze;
} Cellx4;

static_assert(offsetof(Cell, kind) == 4 && offsetof(Cell, flags) == 5 && offsetof(Cell, growth) == 6 &&
              offsetof(Cell, age) == 8 && offsetof(Cell, doze) == 9);

static inline Cellx4 load_cells(const Cell *cells) {
    i32x4 a = i32x4_load(cells), b = i32x4_load(cells + 1), c = i32x4_load(cells + 2),
          d = i32x4_load(cells + 3);
    i32x4 ab = __builtin_shufflevector(a, b, 0, 4, 1, 5), cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    i32x4 second_word = __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
    i32x4 third_word = __builtin_shufflevector(__builtin_shufflevector(a, b, 2, 6, 3, 7),
                                               __builtin_shufflevector(c, d, 2, 6, 3, 7), 0, 1, 4, 5);
    return (Cellx4){.id = __builtin_shufflevector(ab, cd, 0, 1, 4, 5),
                    .kind = second_word & 0xff,
                    .flags = second_word >> 8,
                    .growth = f32x4_from_ints(second_word >> 16 & 0xff),
                    .age = f32x4_from_ints(third_word & 0xff),
                    .doze = f32x4_from_ints(third_word >> 8 & 0xff)};
}

// Shares of each colour above, then a turn of hue and a brightness.
typedef struct {
    f32x4 fed, dividing, rushing, asleep, hue, light;
    f32x4 identity;
} Mood;

// A ripe cell and a newborn look the same: all DIVIDING, with nothing of their own.
static inline Mood mood_of_life(Cellx4 cell) {
    Mood mood = {.identity = f32x4_splat(1), .asleep = cell.doze * (0.55f / 255)};
    i32x4 fed = (cell.flags & CELL_FED) != 0;
    if (!mask_any(fed | (cell.growth > 0) | (cell.age < CELL_SETTLE_TICKS))) return mood;
    f32x4 ripe = ease(150, 252, cell.growth), settled = ease(1, CELL_SETTLE_TICKS, cell.age);
    f32x4 glow =
        f32x4_select(cell.kind == KIND_STEM, ease(0, 40, cell.growth) * (1 - ripe), f32x4_splat(0.25f));
    mood.fed = f32x4_select(fed, 0.72f * glow, f32x4_splat(0));
    mood.identity = (1 - ripe) * settled;
    mood.dividing = 0.92f * (1 - mood.identity);
    return mood;
}

// Cells born at about the same time look alike, so a colony has growth rings, and marbles when stirred. A
// few glint. All this is stronger from afar, where it is the only texture that a colony has.
static inline Mood with_character(Mood mood, i32x4 id, Vec2x4 velocity, const Looker *looker) {
    u32x4 bits = (u32x4)(id - 1) * 0x9e3779b1u; // a universe's first cell is true to its colour
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    f32x4 cohort = f32x4_sqrt(f32x4_from_ints(id & INT32_MAX));
    f32x4 hue = 0.65f * wave(cohort * -0.009f) + f32x4_from_ints((i32x4)bits) * 0x1p-32f;
    f32x4 glint = f32x4_from_ints((i32x4)(bits >> 8 & 0xff)) * (1.0f / 255);
    for (int i = 0; i < 3; i++) glint *= glint;
    f32x4 light = 0.075f * (wave(cohort * 0.043f) + wave(cohort * 0.161f)) + 0.75f * glint - 0.2f;
    f32x4 speed2 = (velocity.x * velocity.x + velocity.y * velocity.y) * (1 - looker->style.sway);
    mood.rushing = 0.6f * mood.identity * speed2 / (speed2 + lerp(400, 90, looker->distance));
    mood.hue = 0.21f * mood.identity * hue;
    mood.light = (1 + looker->distance * (light * mood.identity + 0.44f * mood.dividing)) * (1 / HEADROOM);
    return mood;
}

static inline i32x4 colour_of(const Looker *looker, Cellx4 cell, Mood mood) {
    f32x4 rest[3];
    for (int i = 0; i < 3; i++) {
        v128_t table = wasm_v128_load(looker->channels[i]);
        rest[i] = f32x4_from_ints((i32x4)wasm_i8x16_swizzle(table, (v128_t)cell.kind) & 0xff);
    }
    f32x4 own = 1 - mood.fed - mood.dividing - mood.rushing - mood.asleep;
    i32x4 opacity = (((cell.flags & CELL_UNDER) == 0) & 155) + 100;
    i32x4 channels[3];
    for (int i = 0; i < 3; i++) {
        f32x4 turned = (rest[(i + 2) % 3] - rest[(i + 1) % 3]) * mood.hue; // around the grey axis
        channels[i] =
            f32x4_to_ints((rest[i] * own + turned + FED[i] * mood.fed + DIVIDING[i] * mood.dividing +
                           RUSHING[i] * mood.rushing + ASLEEP[i] * mood.asleep) *
                          mood.light);
    }
    // Narrowing also clamps.
    v128_t planes = wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4((v128_t)channels[0], (v128_t)channels[1]),
                                            wasm_i16x8_narrow_i32x4((v128_t)channels[2], (v128_t)opacity));
    return (i32x4)wasm_i8x16_shuffle(planes, planes, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
}

static void look_at(const Looker *restrict looker, Four four, int first, Looks *restrict looks) {
    Vec2x4 at = place(looker, four);
    Box box = looker->bounds;
    i32x4 shows = (at.x > box.low.x) & (at.x < box.high.x) & (at.y > box.low.y) & (at.y < box.high.y);
    if (!mask_any(shows)) return;
    Cellx4 cell = load_cells(four.cells);
    Mood mood = with_character(mood_of_life(cell), cell.id, vec2x4_load(four.velocity), looker);
    int slot = looks->count;
    i32x4_store(looks->body + slot, first + LANE_INDEX);
    f32x4_store(looks->x + slot, at.x);
    f32x4_store(looks->y + slot, at.y);
    i32x4_store(looks->radius + slot, i32x4_load(four.radius) & shows);
    f32x4_store(looks->identity + slot, mood.identity);
    f32x4_store(looks->warmth + slot, mood.fed + mood.dividing);
    i32x4_store(looks->colour + slot, colour_of(looker, cell, mood));
    looks->any_marked |= mask_any(cell.flags & (CELL_FOUNDER | CELL_KEPT));
    looks->count += LANES;
}

// The columns need not be padded, so the last few bodies are read from a copy that is.
static void look_at_last(const Looker *looker, Four four, int count, Looks *looks) {
    Vec2 position[LANES] = {}, before[LANES] = {}, velocity[LANES] = {};
    float radius[LANES] = {};
    Cell cells[LANES] = {};
    memcpy(position, four.position, (size_t)count * sizeof(Vec2));
    memcpy(before, four.before, (size_t)count * sizeof(Vec2));
    memcpy(velocity, four.velocity, (size_t)count * sizeof(Vec2));
    memcpy(radius, four.radius, (size_t)count * sizeof(float));
    memcpy(cells, four.cells, (size_t)count * sizeof(Cell));
    look_at(looker, (Four){position, before, velocity, radius, cells}, looker->bodies->count - count, looks);
}

bool looker_next(Looker *looker, Looks *looks) {
    const Bodies bodies = *looker->bodies;
    const Vec2 *before = bodies.before ? bodies.before : bodies.position;
    looks->count = 0;
    looks->any_marked = false;
    int i = looker->next;
    for (; i < bodies.count && looks->count < LOOKS_PER_BATCH; i += LANES) {
        Four four = {bodies.position + i, before + i, bodies.velocity + i, bodies.radius + i,
                     cells_of(&bodies) + i};
        if (i + LANES > bodies.count)
            look_at_last(looker, four, bodies.count - i, looks);
        else [[clang::always_inline]]
            look_at(looker, four, i, looks);
    }
    looker->next = i;
    return looks->count > 0;
}

Looker looker_start(Scene *scene, const Bodies *bodies, CellStyle style) {
    const Layer *layer = scene_open_layer(scene);
    float reach = CELL_REACH + 2 / layer->px_per_unit;
    Looker looker = {
        .bodies = bodies,
        .style = style,
        .shift = scene_place(scene, (Vec2){}),
        .bounds = {vec2_sub(layer->visible.low, (Vec2){reach, reach}),
                   vec2_add(layer->visible.high, (Vec2){reach, reach})},
        .sway_phase = sway_phase(scene->seconds),
        .distance = smoothstep(14, 2, layer->px_per_unit),
    };
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        looker.channels[0][kind] = style.colours[kind].r;
        looker.channels[1][kind] = style.colours[kind].g;
        looker.channels[2][kind] = style.colours[kind].b;
    }
    return looker;
}
