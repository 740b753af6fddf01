#include "view/cells/cell_tints.h"

#include "base/random.h"

constexpr float HEADROOM = 1.4f; // plain_cell.glsl multiplies by this again, so a cell can outshine white

constexpr f32x4 OPAQUE = {0, 0, 0, 255};
constexpr f32x4 FED = {255, 146, 220};
constexpr f32x4 DIVIDING = {255, 188, 142};
constexpr f32x4 RUSHING = {170, 228, 255};
constexpr f32x4 FRY = {345, 238, 110};
constexpr f32x4 SHEEN = {20, 215, 275};
constexpr f32x4 ASLEEP = {52, 44, 92};

static float fed_share(int growth) { return 0.72f * smoothstep(0, 40, (float)growth); }
static float ripe_share(int growth) { return smoothstep(150, 252, (float)growth); }
static float newborn_share(int age) { return smoothstep(CELL_SETTLE_TICKS, 1, (float)age); }

float cell_identity(const Cell *cell) {
    return (1 - ripe_share(cell->growth)) * (1 - newborn_share(cell->age));
}
float cell_warmth(const Cell *cell) {
    return lerp(1, fed_share(tints_growth_row(cell)), cell_identity(cell));
}

static Wash wash_toward(f32x4 colour, float share) {
    return (Wash){{1 - share, 1 - share, 1 - share, 1}, colour * (share / HEADROOM)};
}

// A ripe cell and a newborn have the same colour, with nothing of their own left in it.
static void fill_washes(Tints *tints, float distance) {
    f32x4 flash = DIVIDING * (1 + 0.4f * distance);
    for (int i = 0; i < 256; i++) {
        Wash fed = wash_toward(FED, fed_share(i)), ripe = wash_toward(flash, ripe_share(i));
        tints->growths[i] = (Wash){fed.keep * ripe.keep, wash_apply(&ripe, fed.gain)};
        tints->ages[i] = wash_toward(flash, newborn_share(i));
        tints->dozes[i] = wash_toward(ASLEEP, 0.5f * (float)i / 255);
    }
    for (int i = 0; i < TINT_YOUTHS; i++) tints->youths[i] = wash_toward(FRY, (float)i / TINT_YOUTHS);
    for (int i = 0; i < TINT_SPEEDS; i++)
        tints->speeds[i] = wash_toward(RUSHING, 0.6f * (float)i / TINT_SPEEDS);
}

void tints_make_iridescent(Tints *tints) {
    for (int i = 0; i < TINT_SPEEDS; i++)
        tints->speeds[i] = wash_toward(SHEEN, 0.85f * (float)i / TINT_SPEEDS);
}

// Close to sin(TAU * turns).
static float wave(float turns) {
    float x = turns - rintf(turns);
    return x * (8 - 16 * fabsf(x));
}

// Cells born at about the same time look alike, so a colony has growth rings, and marbles when stirred. A
// few glint. All this is stronger from afar, where it is the only texture that a colony has.
void tints_fill(Tints *tints, const Colour kinds[KIND_COUNT], float distance) {
    f32x4 rest[KIND_COUNT], turned[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        f32x4 c = rest[kind] = (f32x4){kinds[kind].r, kinds[kind].g, kinds[kind].b} / HEADROOM;
        turned[kind] = (f32x4){c[2] - c[1], c[0] - c[2], c[1] - c[0]} * 0.21f; // around the grey axis
    }
    for (int i = 0; i < TINT_COHORTS; i++) {
        float turns = (float)i / TINT_COHORTS, hue = 0.5f * wave(turns * -2) + 0.12f;
        float light = 1 + distance * (0.075f * (wave(turns * 11) + wave(turns * 41)) - 0.2f);
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            tints->cohorts[kind * TINT_COHORTS + i] = rest[kind] * light + turned[kind] * hue + OPAQUE;
        }
    }
    for (int i = 0; i < TINT_QUIRKS; i++) {
        // The first is no quirk at all, so that a universe's first cell is true to its colour.
        float hue = i ? hash_unit(hash_u64((u64)i)) - 0.5f : 0;
        float glint = 0.75f * distance * square(square(square((float)i / TINT_QUIRKS)));
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            tints->quirks[kind * TINT_QUIRKS + i] = rest[kind] * glint + turned[kind] * hue;
        }
    }
    fill_washes(tints, distance);
}
