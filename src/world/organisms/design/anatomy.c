#include "world/organisms/design/anatomy.h"

const OrganInfo ORGANS[ORGAN_COUNT] = {
    [ORGAN_MOUTH] = {"mouth", "Mouth", "Takes a meal or swallows a cell. Its cilia paddle weakly, any way."},
    [ORGAN_WOMB] = {"womb", "Womb", "Turns a meal into a cell, if other wombs leave it room."},
    [ORGAN_FROND] = {"frond", "Frond", "Doubles the strength of the cells that it touches."},
    [ORGAN_VEIN] = {"vein", "Vein", "Doubles the cells that it touches, if Leaves join it to a frond."},
    [ORGAN_TAIL] = {"tail", "Tail", "Pushes hard, toward the inside of the body."},
    [ORGAN_PUMP] = {"pump", "Pump", "Drives water, if it lines a belly."},
    [ORGAN_TOOTH] = {"tooth", "Tooth", "Grinds, combs and stings."},
    [ORGAN_BONE] = {"bone", "Bone", "Stiffens the body, so that its teeth bite harder."},
    [ORGAN_EYE] = {"eye", "Eye", "Sees further."},
    [ORGAN_VOICE] = {"voice", "Voice", "Calls further."},
};

const char *const FLAW_TEXTS[FLAW_COUNT] = {
    [FLAW_STARVED] = "It has too little flesh behind it.",
    [FLAW_BLOCKED] = "It beats against its own body.",
    [FLAW_NO_BELLY] = "It lines no belly.",
    [FLAW_UNLIT] = "No Leaves join it to the rim, where the light is.",
    [FLAW_EXPOSED] = "It lines a belly, which leaves it little shelter.",
    [FLAW_CROWDED] = "Other wombs crowd it. Any other cell beside it would give it room.",
};

constexpr float STARVED = 0.25f;    // the strength of a rim cell with no flesh at all
constexpr float FLESH_FEEDS = 2.4f; // rim cells, for each inside cell
constexpr float LEAF_GAIN = 2;
constexpr float BLOCKED_SHARE = 0.15f;
constexpr float EXPOSED_SHARE = 0.35f;
// Crowding stops growth in a body too, which keeps a plain ball from being the best nurse.
constexpr float WOMB_SHARES[LATTICE_FACES + 1] = {1,    1,     0.8f, 0.55f,
                                                  0.3f, 0.12f, 0}; // by the wombs that it touches
constexpr int TAIL_SWEEP_SITES = 3;

typedef struct {
    const Drawing *drawing;
    Organ *organs;
    i16 neighbours[DRAWING_MOST_CELLS][LATTICE_FACES]; // a cell, or -1
    bool lines_belly[DRAWING_MOST_CELLS];
    bool lit[DRAWING_MOST_CELLS];
} Reading;

static Vec2 face_direction(int face) { return vec2_unit(lattice_place(LATTICE_STEPS[face])); }

static void look_around(Reading *reading, const bool *hollow_after, int cell) {
    const Drawing *drawing = reading->drawing;
    Organ *organ = &reading->organs[cell];
    *organ = (Organ){.place = lattice_place(drawing->cells[cell].site), .strength = 1};
    Vec2 open = {};
    for (int face = 0; face < LATTICE_FACES; face++) {
        Hex site = lattice_step(drawing->cells[cell].site, face, 1);
        SiteKind beside = hollows_site(drawing->cells, hollow_after, drawing->count, site);
        reading->neighbours[cell][face] = (i16)(beside == SITE_CELL ? drawing_find(drawing, site) : -1);
        reading->lines_belly[cell] |= beside == SITE_BELLY;
        if (beside != SITE_WATER) continue;
        organ->open_faces |= (u8)(1 << face);
        open = vec2_add(open, face_direction(face));
    }
    organ->kind = (OrganKind)(2 * drawing->cells[cell].kind + !organ->open_faces);
    if (!organ->open_faces) return;
    // A cell of a string is open on both sides alike, and takes the first.
    bool cancels = vec2_length2(open) < 0.1f;
    organ->outward = cancels ? face_direction(__builtin_ctz(organ->open_faces)) : vec2_unit(open);
}

// Light runs from the fronds through all the Leaves that they join.
static void spread_light(Reading *reading) {
    int waiting[DRAWING_MOST_CELLS];
    int left = 0;
    for (int cell = 0; cell < reading->drawing->count; cell++) {
        reading->lit[cell] = reading->organs[cell].kind == ORGAN_FROND;
        if (reading->lit[cell]) waiting[left++] = cell;
    }
    while (left > 0) {
        const i16 *neighbours = reading->neighbours[waiting[--left]];
        for (int face = 0; face < LATTICE_FACES; face++) {
            int next = neighbours[face];
            if (next < 0 || reading->lit[next] || reading->organs[next].kind != ORGAN_VEIN) continue;
            reading->lit[next] = true;
            waiting[left++] = next;
        }
    }
}

static int rim_neighbours(const Reading *reading, int cell) {
    int count = 0;
    for (int face = 0; face < LATTICE_FACES; face++) {
        int next = reading->neighbours[cell][face];
        count += next >= 0 && reading->organs[next].open_faces;
    }
    return count;
}

// Flesh feeds the rim: each inside cell shares what it has among the rim cells that it touches. Without
// this, the best bodies would be strings.
static float nourishment(const Reading *reading, int cell) {
    float fed = STARVED;
    for (int face = 0; face < LATTICE_FACES; face++) {
        int next = reading->neighbours[cell][face];
        if (next >= 0 && !reading->organs[next].open_faces)
            fed += FLESH_FEEDS / (float)rim_neighbours(reading, next);
    }
    return min_float(fed, 1);
}

static bool touches_light(const Reading *reading, int cell) {
    for (int face = 0; face < LATTICE_FACES; face++) {
        int next = reading->neighbours[cell][face];
        if (next >= 0 && reading->lit[next]) return true;
    }
    return false;
}

// A tail that points between two rows of sites sweeps along both.
static bool beats_on_body(const Reading *reading, int cell) {
    for (int face = 0; face < LATTICE_FACES; face++) {
        if (vec2_dot(face_direction(face), reading->organs[cell].outward) < 0.8f) continue;
        for (int steps = 1; steps <= TAIL_SWEEP_SITES; steps++) {
            Hex site = lattice_step(reading->drawing->cells[cell].site, face, steps);
            if (drawing_find(reading->drawing, site) >= 0) return true;
        }
    }
    return false;
}

static void weaken(Organ *organ, Flaw flaw, float share) {
    organ->flaw = flaw;
    organ->strength *= share;
}

static void weigh_womb(const Reading *reading, int cell) {
    int others = 0;
    for (int face = 0; face < LATTICE_FACES; face++) {
        int next = reading->neighbours[cell][face];
        others += next >= 0 && reading->organs[next].kind == ORGAN_WOMB;
    }
    weaken(&reading->organs[cell], WOMB_SHARES[others] < 0.7f ? FLAW_CROWDED : FLAW_NONE,
           WOMB_SHARES[others]);
    if (reading->lines_belly[cell]) weaken(&reading->organs[cell], FLAW_EXPOSED, EXPOSED_SHARE);
}

static void weigh(const Reading *reading, int cell) {
    Organ *organ = &reading->organs[cell];
    if (organ->open_faces) {
        float fed = nourishment(reading, cell);
        weaken(organ, fed < 0.7f ? FLAW_STARVED : FLAW_NONE, fed);
    }
    if (organ_cell_kind(organ) != KIND_LEAF && touches_light(reading, cell)) organ->strength *= LEAF_GAIN;
    if (organ->kind == ORGAN_TAIL && beats_on_body(reading, cell)) weaken(organ, FLAW_BLOCKED, BLOCKED_SHARE);
    if (organ->kind == ORGAN_PUMP && !reading->lines_belly[cell]) weaken(organ, FLAW_NO_BELLY, 0);
    if (organ->kind == ORGAN_WOMB) weigh_womb(reading, cell);
    if (organ->kind == ORGAN_VEIN && !reading->lit[cell]) weaken(organ, FLAW_UNLIT, 0);
}

Vec2 anatomy_read(const Drawing *drawing, const bool *hollow_after, Organ *organs) {
    Reading reading = {.drawing = drawing, .organs = organs};
    Vec2 sum = {};
    for (int cell = 0; cell < drawing->count; cell++) {
        look_around(&reading, hollow_after, cell);
        sum = vec2_add(sum, organs[cell].place);
    }
    spread_light(&reading);
    Vec2 middle = vec2_scale(sum, 1 / (float)drawing->count);
    for (int cell = 0; cell < drawing->count; cell++) {
        weigh(&reading, cell);
        organs[cell].place = vec2_sub(organs[cell].place, middle);
    }
    return middle;
}
