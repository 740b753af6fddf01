#include "physics/pressure.h"

#include "base/memory.h"

#include <string.h>

constexpr float SQUARE = 12;
constexpr float LOOSE_FILL = 0.76f;  // below this share of a square, a crowd has room to take more
constexpr float PACKING = 0.16f;     // with this much more, it overlaps, and spreads even without growth
constexpr float RELIEF = 0.1f;       // the share of either difference that one tick evens out
constexpr float FASTEST_FLOW = 2.5f; // units a tick, on each axis
constexpr float FAST_GROWTH = 12;    // area a tick; contacts carry less than this by themselves
constexpr float DEEP_PILE = 20;
constexpr int LINGER_TICKS = 45;
constexpr int SWEEPS = 16;
constexpr float OVER_RELAXATION = 1.8f;
constexpr float MOST_PRESSURE = 1e6f;

typedef struct {
    float fill, growth; // as shares of the square's area
} Load;

// One square's equation: its pressure is `source` plus these shares of its neighbours'.
typedef struct {
    int square;
    float source;
    float west, east, north, south;
} Equation;

// Outside the part in use, every entry is zero.
struct Field {
    bool wiped; // put off until it is needed, since most universes are opened and closed without it
    Load load[FIELD_SQUARES];
    float open[FIELD_SQUARES]; // the share that is water
    float pressure[FIELD_SQUARES];
    Vec2 flow[FIELD_SQUARES];
    Equation equations[FIELD_SQUARES];
};

static int length_of(Span span) { return span.end - span.first; }
static int value_count(const Pressure *pressure) {
    return length_of(pressure->rows) * length_of(pressure->columns);
}

void pressure_reserve(Pressure *pressure) {
    if (pressure->field) return;
    MEMORY_RESIZE(pressure->field, 1);
    pressure->field->wiped = false;
    MEMORY_RESIZE(pressure->values, FIELD_SQUARES);
}

void pressure_suspend(Pressure *pressure) {
    memory_free(pressure->field);
    pressure->field = nullptr;
    MEMORY_RESIZE(pressure->values, value_count(pressure));
}

Pressure pressure_copy(const Pressure *suspended) {
    Pressure copy = *suspended;
    copy.values = MEMORY_COPY(suspended->values, value_count(suspended));
    return copy;
}

static void archive_span(Archive *archive, Span *span) {
    archive_int(archive, &span->first, 0, FIELD_ACROSS);
    archive_int(archive, &span->end, span->first, FIELD_ACROSS);
}

void pressure_archive(Pressure *pressure, Archive *archive) {
    archive_float(archive, &pressure->growth, -1e8f, 1e8f);
    archive_int(archive, &pressure->ticks_left, 0, LINGER_TICKS);
    archive_vec2(archive, &pressure->origin, 2 * PHYSICS_REACH);
    archive_span(archive, &pressure->rows);
    archive_span(archive, &pressure->columns);
    ARCHIVE_ARRAY(archive, pressure->values, value_count(pressure));
    if (archive->measuring) { // as the interface may in every frame
        (void)archive_advance(archive, (size_t)value_count(pressure) * sizeof *pressure->values);
        return;
    }
    for (int i = 0; i < value_count(pressure); i++)
        archive_float(archive, &pressure->values[i], 0, MOST_PRESSURE);
}

// Where four bodies lie among the centres of the squares.
typedef struct {
    i32x4 counts;      // false past the last body, for one that passes through others, and outside the field
    f32x4 column, row; // of the centre to the north-west; well inside the field for those that do not count
    i32x4 square;
    f32x4 east, south; // the shares of the way to the next centres
} Places;

[[gnu::always_inline]] static inline Places places_of(const Bodies *bodies, const Marks *marks, int first,
                                                      Vec2 origin) {
    Vec2x4 at = vec2x4_load(bodies->position + first);
    f32x4 x = (at.x - origin.x) * (1 / SQUARE);
    f32x4 y = (at.y - origin.y) * (1 / SQUARE);
    i32x4 needs_room = (i32x4_load(marks + first) & MARKS_UNTOUCHED) == 0;
    i32x4 counts = (f32x4_min(x, y) >= 2) & (f32x4_max(x, y) < FIELD_ACROSS - 3.0f) & needs_room &
                   (LANE_INDEX + first < bodies->count);
    x = f32x4_select(counts, x, f32x4_splat(2));
    y = f32x4_select(counts, y, f32x4_splat(2));
    f32x4 column = f32x4_floor(x);
    f32x4 row = f32x4_floor(y);
    return (Places){counts,     column, row, f32x4_to_ints(row * (float)FIELD_ACROSS + column),
                    x - column, y - row};
}

static Vec2 centre_of(const Pressure *pressure, int column, int row) {
    return vec2_along(pressure->origin, (Vec2){(float)column, (float)row}, SQUARE);
}

// The squares that bodies lie between, with a border.
static Span span_around(f32x4 least, f32x4 most) {
    return f32x4_most(most) > 2 ? (Span){(int)f32x4_least(least) - 1, (int)f32x4_most(most) + 3}
                                : (Span){1, 5};
}

// Shares out each body's area and growth, and finds the part of the field that they cover.
static void splat(Physics *physics) {
    Pressure *pressure = &physics->solver->pressure;
    const Bodies bodies = physics->bodies;
    const Marks *marks = physics->solver->marks;
    Load *load = pressure->field->load;
    Vec2 origin = pressure->origin;
    constexpr f32x4 FAR = {FIELD_ACROSS, FIELD_ACROSS, FIELD_ACROSS, FIELD_ACROSS};
    Vec2x4 least = {FAR, FAR};
    Vec2x4 most = {};
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += LANES) {
        Places at = places_of(&bodies, marks, i, origin);
        least = (Vec2x4){f32x4_min(least.x, f32x4_select(at.counts, at.column, FAR)),
                         f32x4_min(least.y, f32x4_select(at.counts, at.row, FAR))};
        most = (Vec2x4){f32x4_max(most.x, at.column), f32x4_max(most.y, at.row)};
        constexpr float PER_GIRTH2 = PI / (SQUARE * SQUARE * GIRTH_PER_UNIT * GIRTH_PER_UNIT);
        f32x4 now = f32x4_round(f32x4_load(bodies.radius + i) * GIRTH_PER_UNIT);
        f32x4 last = f32x4_from_ints(girths_of(marks + i));
        f32x4 fill = f32x4_select(at.counts, now * now * PER_GIRTH2, (f32x4){});
        f32x4 growth = f32x4_select(at.counts, (now * now - last * last) * PER_GIRTH2, (f32x4){});
        Quad loads = quad_transpose(
            (Quad){{fill * (1 - at.east), growth * (1 - at.east), fill * at.east, growth * at.east}});
        for (int lane = 0; lane < LANES; lane++) {
            Load *north = load + at.square[lane];
            f32x4 southward = loads.row[lane] * at.south[lane];
            f32x4_store(north, f32x4_load(north) + (loads.row[lane] - southward));
            f32x4_store(north + FIELD_ACROSS, f32x4_load(north + FIELD_ACROSS) + southward);
        }
    }
    pressure->columns = span_around(least.x, most.x);
    pressure->rows = span_around(least.y, most.y);
}

// Marks where the water is, and returns the fill at which a crowd has no more room. In a full dish that
// rises with the crowd, since there is nowhere to push it.
static float survey(const Pressure *pressure, const Solids *solids) {
    Field *field = pressure->field;
    float total = 0;
    float water = 0;
    for (int row = pressure->rows.first; row < pressure->rows.end; row++) {
        for (int column = pressure->columns.first; column < pressure->columns.end; column++) {
            int at = row * FIELD_ACROSS + column;
            field->open[at] = 1 - solids_share(solids, centre_of(pressure, column, row), SQUARE);
            total += field->load[at].fill + field->load[at].growth / RELIEF;
            water += field->open[at];
        }
    }
    return max_float(LOOSE_FILL, total / max_float(water, 1) + 0.01f);
}

static Equation equation_at(const Field *field, int at, float loose_fill) {
    float open = field->open[at];
    float fill = field->load[at].fill / open;
    float excess = min_float(fill - loose_fill, 0) + max_float(fill - loose_fill - PACKING, 0);
    // Growth also works off whatever the crowd has packed in beyond its loose fill.
    float growth = field->load[at].growth * (1 + 8 * clamp(fill - loose_fill, 0, 0.2f));
    f32x4 sides = {field->open[at - 1], field->open[at + 1], field->open[at - FIELD_ACROSS],
                   field->open[at + FIELD_ACROSS]};
    sides = f32x4_min(sides, f32x4_splat(open));
    float scale = 1 / (f32x4_sum(sides) + 1e-4f);
    sides *= scale;
    return (Equation){
        at, (growth + RELIEF * excess * open) / loose_fill * scale, sides[0], sides[1], sides[2], sides[3]};
}

// Lists the squares that are crowded enough to bear pressure, as the colours of a chessboard in turn.
static int list_equations(const Pressure *pressure, float loose_fill) {
    Field *field = pressure->field;
    int count = 0;
    for (int colour = 0; colour < 2; colour++) {
        for (int row = pressure->rows.first + 1; row < pressure->rows.end - 1; row++) {
            int column = pressure->columns.first + 1;
            for (column += (column + row + colour) & 1; column < pressure->columns.end - 1; column += 2) {
                int at = row * FIELD_ACROSS + column;
                if (field->open[at] > 0 && field->load[at].fill > 0.3f * field->open[at]) {
                    field->equations[count++] = equation_at(field, at, loose_fill);
                }
            }
        }
    }
    return count;
}

// Starts from the last tick's pressures, where they still apply.
static void recall(const Pressure *last, int equation_count) {
    for (int i = 0; i < equation_count; i++) {
        int at = last->field->equations[i].square;
        int row = at / FIELD_ACROSS - last->rows.first;
        int column = at % FIELD_ACROSS - last->columns.first;
        if (row < 0 || column < 0 || row >= length_of(last->rows) || column >= length_of(last->columns))
            continue;
        last->field->pressure[at] = last->values[row * length_of(last->columns) + column];
    }
}

static void relax(Field *field, int equation_count) {
    for (const Equation *e = field->equations; e < field->equations + equation_count; e++) {
        float *p = field->pressure + e->square;
        float wanted = e->source + (e->west * p[-1] + e->east * p[1]) +
                       (e->north * p[-FIELD_ACROSS] + e->south * p[FIELD_ACROSS]);
        *p = clamp(lerp(*p, wanted, OVER_RELAXATION), 0, MOST_PRESSURE);
    }
}

// The flow from one square toward the next. None crosses into rock.
static float flow_between(const Field *field, int from, int to) {
    float open = min_float(field->open[from], field->open[to]);
    return (field->pressure[from] - field->pressure[to]) * min_float(2 * open, 1) * SQUARE;
}

// A crowd's edge keeps up with it, so the flow is the mean over the sides that bear pressure.
static float flow_along(const Field *field, int at, int step) {
    float sum = flow_between(field, at - step, at) + flow_between(field, at, at + step);
    return clamp(field->pressure[at] > 0 ? sum / 2 : sum, -FASTEST_FLOW, FASTEST_FLOW);
}

// Sets the flow, keeps the pressures for the next tick, and wipes the rest.
static void conclude(const Pressure *pressure) {
    Field *field = pressure->field;
    size_t width = (size_t)length_of(pressure->columns);
    for (int row = pressure->rows.first + 1; row < pressure->rows.end - 1; row++) {
        for (int column = pressure->columns.first + 1; column < pressure->columns.end - 1; column++) {
            int at = row * FIELD_ACROSS + column;
            field->flow[at] = (Vec2){flow_along(field, at, 1), flow_along(field, at, FIELD_ACROSS)};
        }
    }
    float *values = pressure->values;
    for (int row = pressure->rows.first; row < pressure->rows.end; row++, values += width) {
        int at = row * FIELD_ACROSS + pressure->columns.first;
        memcpy(values, field->pressure + at, width * sizeof(float));
        memset(field->pressure + at, 0, width * sizeof(float));
        memset(field->open + at, 0, width * sizeof(float));
        memset(field->load + at, 0, width * sizeof(Load));
    }
}

void pressure_solve(Physics *physics) {
    Pressure *pressure = &physics->solver->pressure;
    if (!pressure->field->wiped) memset(pressure->field, 0, offsetof(Field, equations));
    pressure->field->wiped = true;
    Pressure last = *pressure;
    splat(physics);
    int equation_count = list_equations(pressure, survey(pressure, &physics->solver->work->solids));
    recall(&last, equation_count);
    for (int sweep = 0; sweep < SWEEPS; sweep++) relax(pressure->field, equation_count);
    conclude(pressure);
}

void pressure_carry(Physics *physics) {
    const Pressure *pressure = &physics->solver->pressure;
    const Bodies bodies = physics->bodies;
    const Marks *marks = physics->solver->marks;
    Vec2 *flow = pressure->field->flow;
    Vec2 origin = pressure->origin;
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += LANES) {
        Places at = places_of(&bodies, marks, i, origin);
        Quad sides; // for each body, the flow to its west and to its east
        for (int lane = 0; lane < LANES; lane++) {
            f32x4 north = f32x4_load(flow + at.square[lane]);
            sides.row[lane] =
                north + (f32x4_load(flow + at.square[lane] + FIELD_ACROSS) - north) * at.south[lane];
        }
        sides = quad_transpose(sides);
        f32x4 dx = f32x4_select(at.counts, sides.row[0] + (sides.row[2] - sides.row[0]) * at.east, (f32x4){});
        f32x4 dy = f32x4_select(at.counts, sides.row[1] + (sides.row[3] - sides.row[1]) * at.east, (f32x4){});
        Vec2 *position = bodies.position + i;
        f32x4_store(position, f32x4_load(position) + __builtin_shufflevector(dx, dy, 0, 4, 1, 5));
        f32x4_store(position + 2, f32x4_load(position + 2) + __builtin_shufflevector(dx, dy, 2, 6, 3, 7));
    }
    for (int row = pressure->rows.first; row < pressure->rows.end; row++) {
        memset(flow + row * FIELD_ACROSS + pressure->columns.first, 0,
               (size_t)length_of(pressure->columns) * sizeof *flow);
    }
}

// Centres the field on the bodies that are not asleep.
static Vec2 choose_origin(const Physics *physics) {
    int first = physics->solver->sleeper_count;
    int step = 1 + (physics->bodies.count - first) / 256;
    Vec2 sum = {};
    float samples = 0;
    for (int i = first; i < physics->bodies.count; i += step) {
        sum = vec2_add(sum, physics->bodies.position[i]);
        samples++;
    }
    return vec2_along(vec2_scale(sum, 1 / max_float(samples, 1)), (Vec2){SQUARE, SQUARE},
                      -FIELD_ACROSS / 2.0f);
}

void pressure_review(Physics *physics, float growth, float pile) {
    Pressure *pressure = &physics->solver->pressure;
    pressure->growth = lerp(pressure->growth, growth, 0.25f);
    if (fabsf(pressure->growth) < 1e-6f) pressure->growth = 0;
    if (pressure->growth > FAST_GROWTH || pile > DEEP_PILE) {
        if (pressure->ticks_left == 0) pressure->origin = choose_origin(physics);
        pressure->ticks_left = LINGER_TICKS;
    } else if (pressure->ticks_left > 0) {
        pressure->ticks_left--;
    }
    if (pressure->ticks_left == 0) pressure->rows = pressure->columns = (Span){};
}

void pressure_mark(const Pressure *pressure, Regions *regions) {
    const float *value = pressure->values;
    for (int row = pressure->rows.first; row < pressure->rows.end; row++) {
        for (int column = pressure->columns.first; column < pressure->columns.end; column++) {
            if (*value++ > 0.01f)
                regions_add_disc(regions, (Disc){centre_of(pressure, column, row), 2 * SQUARE});
        }
    }
}
