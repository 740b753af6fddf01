#include "world/organisms/design/grammar.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

constexpr int HALF_ROWS = 12, HALF_COLUMNS = 36;
constexpr float SITE_AREA = 3.61f; // two columns by one row
constexpr float FACING = 0.5f;     // the cosine within which a rim cell counts as in front, or behind

typedef enum : u8 { PART_FRONT, PART_FLANK, PART_BACK, PART_TIP, PART_LINING, PART_CORE, PART_COUNT } Part;

// For each part, the letters from which one or two are picked.
static const struct {
    const char *letters[PART_COUNT];
    float least_aspect, most_aspect, radial_chance, eye_chance;
    bool hollow;
} BUILDS[BUILD_COUNT] = {
    // clang-format off
    [BUILD_GRAZER]  = {{"o",   "oool", "mmo", "oonm", "llo", "oln"}, 0.8f, 2.4f, 0.35f, 0.6f, false},
    [BUILD_HUNTER]  = {{"sso", "olsm", "m",   "ssn",  "l",   "lsn"}, 1.7f, 3.6f, 0.1f,  1, false},
    [BUILD_CARRIER] = {{"o",   "ools", "mmo", "omn",  "lo",  "o"},   1.2f, 2,    0.25f, 0.4f, true},
    [BUILD_DIGGER]  = {{"s",   "sl",   "m",   "sm",   "ls",  "s"},   1.1f, 2.2f, 0,     0.2f, false},
    [BUILD_BUDDER]  = {{"o",   "ool",  "oom", "oln",  "ol",  "ool"}, 0.9f, 1.8f, 0.4f,  0.3f, false},
    [BUILD_BASKER]  = {{"lo",  "l",    "lmo", "llo",  "lo",  "lo"},  0.8f, 2.6f, 0.55f, 0.2f, false},
    [BUILD_PUMPER]  = {{"os",  "sol",  "m",   "smo",  "m",   "m"},   1.1f, 2.2f, 0.35f, 0.3f, true},
    [BUILD_SINGER]  = {{"on",  "onl",  "m",   "nno",  "nl",  "n"},   1,    2.6f, 0.4f,  1, false},
    // clang-format on
};

typedef enum : u8 { MARK_WATER, MARK_TRUNK, MARK_LIMB, MARK_TIP, MARK_BELLY } Mark;

typedef struct {
    Random *random;
    Brief brief;
    int folds;                                           // 3 or 6 for a radial body, and 0 for a mirrored one
    Mark marks[2 * HALF_ROWS + 3][2 * HALF_COLUMNS + 5]; // with a margin for the outermost sites' neighbours
    Drawing *drawing;                                    // every site that has been marked
} Easel;

static Mark *mark_at(Easel *easel, Hex site) {
    return &easel->marks[site.row + HALF_ROWS + 1][site.column + HALF_COLUMNS + 2];
}

static bool chance(const Easel *easel, float share) { return random_unit(easel->random) < share; }

static Hex turned(Hex site, int sixths) {
    for (; sixths > 0; sixths--)
        site = (Hex){(i16)((site.column - 3 * site.row) / 2), (i16)((site.column + site.row) / 2)};
    return site;
}

static int count_twins(const Easel *easel) { return easel->folds ? easel->folds : 2; }

static Hex twin_of(const Easel *easel, Hex site, int twin) {
    if (easel->folds) return turned(site, twin * LATTICE_FACES / easel->folds);
    return (Hex){site.column, (i16)(twin ? -site.row : site.row)};
}

// Marks a site and its twins. It returns false at the edge of the easel.
static bool put(Easel *easel, Hex site, Mark mark) {
    for (int i = 0; i < count_twins(easel); i++) {
        Hex twin = twin_of(easel, site, i);
        if (abs(twin.row) > HALF_ROWS || abs(twin.column) > HALF_COLUMNS) return false;
    }
    for (int i = 0; i < count_twins(easel); i++) {
        Hex twin = twin_of(easel, site, i);
        if (*mark_at(easel, twin)) continue;
        *mark_at(easel, twin) = mark;
        easel->drawing->cells[easel->drawing->count++].site = twin;
    }
    return true;
}

static u8 faces_to(Easel *easel, Hex site, Mark mark) {
    u8 faces = 0;
    for (int face = 0; face < LATTICE_FACES; face++)
        faces |= (u8)((*mark_at(easel, lattice_step(site, face, 1)) == mark) << face);
    return faces;
}

// ---- The outline ----

// It may curl once, and so make a claw or a hook.
static void grow_limb(Easel *easel, Hex from, int face, int length) {
    int curls_at = chance(easel, 0.5f) ? length / 2 + 1 : length, curl = chance(easel, 0.5f) ? 1 : 5;
    while (*mark_at(easel, lattice_step(from, face, 1))) from = lattice_step(from, face, 1);
    for (int step = 0; step < length; step++) {
        if (step == curls_at) face = (face + curl) % LATTICE_FACES;
        from = lattice_step(from, face, 1);
        if (!put(easel, from, step + 1 == length ? MARK_TIP : MARK_LIMB)) return;
    }
}

static void shape_trunk(Easel *easel, int cells) {
    Random *random = easel->random;
    auto build = BUILDS[easel->brief.build];
    float aspect = random_between(random, build.least_aspect, build.most_aspect);
    float girth = max_float(sqrtf((float)cells * SITE_AREA / (PI * aspect)), build.hollow ? 4.4f : 2.3f);
    float length = max_float((float)cells * SITE_AREA / (PI * girth), build.hollow ? 6 : 3);
    float skew = random_between(random, -0.55f, 0.55f);
    float waist = !build.hollow && chance(easel, 0.2f + 0.4f * easel->brief.strangeness) ? 0.6f : 0;
    float waists = 1 + (float)random_below(random, 2);

    for (int row = 0; row <= HALF_ROWS && (float)row * LATTICE_PITCH.y < 1.6f * girth; row++) {
        for (int column = -HALF_COLUMNS + row % 2; column <= HALF_COLUMNS; column += 2) {
            Hex site = {(i16)column, (i16)row};
            float along = lattice_place(site).x / length;
            if (fabsf(along) > 1) continue;
            float pinch =
                1 - 2 * fabsf((along + 1) * (waists + 1) / 2 - roundf((along + 1) * (waists + 1) / 2));
            float half = girth * sqrtf(1 - square(along)) * (1 + skew * along) * (1 + waist * (0.5f - pinch));
            if (row == 0 || (lattice_place(site).y <= half && faces_to(easel, site, MARK_TRUNK)))
                put(easel, site, MARK_TRUNK);
        }
    }
}

static void shape_mirrored(Easel *easel) {
    enum { AHEAD, FORE, AFT, ASTERN };
    static const int FACES[] = {AHEAD, FORE, FORE, AFT, AFT, AFT, ASTERN, ASTERN};
    Random *random = easel->random;
    Brief brief = easel->brief;
    int pairs = (int)(random_unit(random) * (2.4f + 2.6f * brief.strangeness));
    pairs = min_int(pairs, brief.cells / 12);
    shape_trunk(easel, brief.cells - 4 * pairs);
    int trunk = easel->drawing->count;
    for (; pairs > 0; pairs--) {
        Hex root = easel->drawing->cells[random_below(random, trunk)].site;
        root.row = (i16)abs(root.row);
        grow_limb(easel, root, FACES[random_below(random, COUNT_OF(FACES))],
                  1 + random_below(random, 3 + (int)(2 * brief.strangeness)));
    }
}

static void shape_radial(Easel *easel) {
    Brief brief = easel->brief;
    float hub_share = random_between(easel->random, 0.4f, 0.8f);
    float hub = sqrtf(hub_share * (float)brief.cells * SITE_AREA / PI);
    hub = max_float(hub, BUILDS[brief.build].hollow ? 5.5f : 2.1f);
    for (int row = 0; row <= HALF_ROWS / 2; row++) {
        for (int column = -HALF_ROWS + row % 2; column <= HALF_ROWS; column += 2) {
            Hex site = {(i16)column, (i16)row};
            if (vec2_within(lattice_place(site), (Vec2){}, hub)) put(easel, site, MARK_TRUNK);
        }
    }
    // A second arm beside the first thickens it, or forks from it.
    int spare = max_int((brief.cells - easel->drawing->count) / easel->folds, 1);
    int beside = spare > 2 && chance(easel, 0.7f) ? spare / 2 : 0;
    grow_limb(easel, (Hex){}, 0, min_int(spare - beside, 6));
    if (beside) grow_limb(easel, (Hex){1, 1}, random_below(easel->random, 2), min_int(beside, 5));
}

static bool is_on_rim(Easel *easel, Hex site) { return faces_to(easel, site, MARK_WATER); }

static bool is_deep(Easel *easel, Hex site) {
    bool deep = !is_on_rim(easel, site);
    for (int face = 0; face < LATTICE_FACES && deep; face++)
        deep = !is_on_rim(easel, lattice_step(site, face, 1));
    return deep;
}

// It leaves two walls, so that the rim has flesh behind it.
static void hollow_out(Easel *easel) {
    for (int i = 0; i < easel->drawing->count; i++) {
        Hex site = easel->drawing->cells[i].site;
        if (is_deep(easel, site)) *mark_at(easel, site) = MARK_BELLY;
    }
}

// ---- The organs ----

typedef struct {
    Kind kinds[PART_COUNT][2];
    int stripe; // the columns, or rings, from one of a part's two kinds to the other
    bool has_eyes;
    u64 blemishes;
} Livery;

static Kind pick_kind(const Easel *easel, const char *letters) {
    static const char BY_KIND[] = "olmsn";
    return (Kind)(strchr(BY_KIND, letters[random_below(easel->random, (int)strlen(letters))]) - BY_KIND);
}

static Livery choose_livery(const Easel *easel) {
    auto build = BUILDS[easel->brief.build];
    Livery livery = {.stripe = 2 + random_below(easel->random, 3)};
    livery.has_eyes = chance(easel, build.eye_chance);
    livery.blemishes = random_u64(easel->random);
    for (Part part = 0; part < PART_COUNT; part++) {
        // A skilled body always has some of the first letter, which is the one that its living needs.
        char first[] = {build.letters[part][0], '\0'};
        bool is_plain = part == PART_FRONT || chance(easel, easel->brief.skill);
        livery.kinds[part][0] = pick_kind(easel, is_plain ? first : build.letters[part]);
        livery.kinds[part][1] = pick_kind(easel, build.letters[part]);
    }
    return livery;
}

static Part part_at(Easel *easel, Hex site) {
    u8 open = faces_to(easel, site, MARK_WATER);
    if (!open) return is_deep(easel, site) ? PART_CORE : PART_LINING;
    Vec2 outward = {};
    for (int face = 0; face < LATTICE_FACES; face++)
        outward = vec2_along(outward, lattice_place(LATTICE_STEPS[face]), (float)(open >> face & 1));
    float ahead = vec2_length2(outward) > 0.1f ? vec2_unit(outward).x : 0;
    bool is_tip = *mark_at(easel, site) == MARK_TIP;
    if (easel->folds) return is_tip ? PART_TIP : *mark_at(easel, site) == MARK_LIMB ? PART_FLANK : PART_FRONT;
    if (ahead < -FACING && site.column < 0) return PART_BACK;
    return is_tip ? PART_TIP : ahead > FACING && site.column > 0 ? PART_FRONT : PART_FLANK;
}

static Kind kind_at(Easel *easel, const Livery *livery, Hex site) {
    // Twins are all painted as the first of them is.
    Hex first = site;
    for (int i = 1; i < count_twins(easel); i++) {
        Hex twin = twin_of(easel, site, i);
        if (lattice_rank(twin) > lattice_rank(first)) first = twin;
    }
    u64 luck = hash_pair(livery->blemishes, (u64)lattice_rank(first));
    if (hash_unit(luck) < 0.25f * square(1 - easel->brief.skill)) return (Kind)(luck % KIND_COUNT);
    int along = easel->folds ? (int)(vec2_length(lattice_place(first)) + 0.5f) : first.column + HALF_COLUMNS;
    return livery->kinds[part_at(easel, first)][along / livery->stripe % 2];
}

// Of the cells of one part, the one that lies furthest in some direction becomes `kind`, with its twins.
static void adorn(Easel *easel, Part part, Vec2 direction, Kind kind) {
    Drawing *drawing = easel->drawing;
    Hex best = {};
    float most = -INFINITY;
    for (int i = 0; i < drawing->count; i++) {
        Hex site = drawing->cells[i].site;
        float reach = vec2_dot(lattice_place(site), direction);
        if (reach <= most || *mark_at(easel, site) != MARK_TRUNK || part_at(easel, site) != part) continue;
        most = reach;
        best = site;
    }
    for (int i = 0; i < drawing->count && most > -INFINITY; i++) {
        for (int twin = 0; twin < count_twins(easel); twin++) {
            if (lattice_rank(twin_of(easel, best, twin)) == lattice_rank(drawing->cells[i].site))
                drawing->cells[i].kind = kind;
        }
    }
}

static void paint(Easel *easel) {
    Drawing *drawing = easel->drawing;
    Livery livery = choose_livery(easel);
    int count = 0;
    for (int i = 0; i < drawing->count; i++) {
        Hex site = drawing->cells[i].site;
        if (*mark_at(easel, site) != MARK_BELLY)
            drawing->cells[count++] = (DrawnCell){site, kind_at(easel, &livery, site)};
    }
    drawing->count = count;
    if (easel->folds) return;
    if (livery.has_eyes) adorn(easel, PART_FLANK, (Vec2){1, 0.2f}, KIND_NERVE);
    // These fronds light the veins behind the rim.
    if (chance(easel, 0.3f + easel->brief.skill)) adorn(easel, PART_FLANK, (Vec2){-0.1f, 1}, KIND_LEAF);
}

void grammar_draw(Random *random, Brief brief, Drawing *drawing) {
    Easel easel = {random, brief, .drawing = drawing};
    drawing->count = 0;
    if (chance(&easel, BUILDS[brief.build].radial_chance)) easel.folds = chance(&easel, 0.5f) ? 3 : 6;
    (easel.folds ? shape_radial : shape_mirrored)(&easel);
    if (BUILDS[brief.build].hollow) hollow_out(&easel);
    paint(&easel);
    Refusal refusal = drawing_tidy(nullptr, drawing);
    assert(!refusal);
}
