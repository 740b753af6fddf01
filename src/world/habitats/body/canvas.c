#include "world/habitats/body/canvas.h"

#include "base/memory.h"
#include "base/random.h"
#include "world/habitats/body/axolotl.h"

constexpr float SHADOW_REACH = 14;
constexpr int FRILL_PAIRS = 7;
constexpr int TOES = 4;
constexpr float SPOT_SPACING = 13;

typedef struct {
    Canvas *canvas;
    float (*heights)[CANVAS_WIDTH]; // how deep each texel lies in its own piece
    Brushstroke stroke;
} Brush;

static int shade_of(float light) { return clamp_int((int)(light * DYE_SHADES), 0, DYE_SHADES - 1); }

// As on a ball that is lit from above. `offset` is from its middle, in radii.
static float light_on(const Brush *brush, Vec2 offset, Vec2 place) {
    float bulge = sqrtf(max_float(1 - vec2_length2(offset), 0));
    if (brush->stroke.pigment == PIGMENT_IRIS) return 0.5f + 0.5f * offset.y + 0.25f * square(offset.x);
    if (brush->stroke.trim == TRIM_RAYS)
        return 0.1f + 0.75f * square(1 - bulge) + 0.3f * square(sinf(0.11f * place.x + 2.2f * bulge));
    float light = 0.2f + 0.62f * bulge - 0.3f * offset.y - 0.08f * offset.x;
    return brush->stroke.far_side ? 0.55f * light : light;
}

static void touch(const Brush *brush, Disc dab, int column, int row) {
    Spot *spot = &brush->canvas->spots[row][column];
    Vec2 place = vec2_add(canvas_corner(column, row), (Vec2){CANVAS_TEXEL / 2, CANVAS_TEXEL / 2});
    Vec2 offset = vec2_sub(place, dab.centre);
    float depth = dab.radius - vec2_length(offset);
    int shade = spot->dye % DYE_SHADES;
    if (brush->stroke.stains) {
        // A broad stain has a stippled edge.
        float fray = brush->stroke.pigment >= PIGMENT_MOUTH ? 0 : 0.5f * dab.radius;
        if (spot->piece && depth > fray * hash_unit(hash_pair((u64)column, (u64)row)) &&
            dye_pigment(spot->dye) != PIGMENT_FIN && dye_pigment(spot->dye) != PIGMENT_LIMB)
            spot->dye = dye_of(brush->stroke.pigment, shade);
        return;
    }
    spot->depth = (i8)max_int(spot->depth, min_int((int)floorf(depth), INT8_MAX));
    bool own = spot->piece == brush->canvas->piece_count;
    if (depth < 0 && spot->piece && !own && brush->stroke.pigment < PIGMENT_MOUTH) {
        shade = min_int(shade, shade_of(0.2f - 0.8f * depth / SHADOW_REACH));
        spot->dye = dye_of(dye_pigment(spot->dye), shade);
    }
    if (depth < 0 || (own && depth <= brush->heights[row][column])) return;
    brush->heights[row][column] = depth;
    spot->piece = (u8)brush->canvas->piece_count;
    spot->part = brush->stroke.part;
    shade = shade_of(light_on(brush, vec2_scale(offset, 1 / dab.radius), place));
    spot->dye = dye_of(brush->stroke.pigment, shade);
}

static void dab(const Brush *brush, Disc drawn) {
    Disc disc = {vec2_add(AXOLOTL_SHIFT, drawn.centre), drawn.radius};
    Vec2 middle = vec2_scale(vec2_add(disc.centre, ANATOMY_HALF_SIZE), 1 / CANVAS_TEXEL);
    int reach = (int)((disc.radius + ANATOMY_MARGIN) / CANVAS_TEXEL) + 1;
    int last_row = min_int((int)middle.y + reach, CANVAS_HEIGHT - 1);
    int last_column = min_int((int)middle.x + reach, CANVAS_WIDTH - 1);
    for (int row = max_int((int)middle.y - reach, 0); row <= last_row; row++) {
        for (int column = max_int((int)middle.x - reach, 0); column <= last_column; column++)
            touch(brush, disc, column, row);
    }
}

// On the parabola through the stroke's three discs.
static Disc disc_along(const Brushstroke *stroke, float share) {
    float from = (1 - share) * (1 - 2 * share), via = 4 * share * (1 - share), to = share * (2 * share - 1);
    Vec2 centre = vec2_along(vec2_scale(stroke->from.centre, from), stroke->via.centre, via);
    return (Disc){vec2_along(centre, stroke->to.centre, to),
                  from * stroke->from.radius + via * stroke->via.radius + to * stroke->to.radius};
}

static Vec2 heading_along(const Brushstroke *stroke, float share) {
    return vec2_unit(vec2_sub(disc_along(stroke, share).centre, disc_along(stroke, share - 0.01f).centre));
}

static float length_of(const Brushstroke *stroke) {
    return vec2_distance(stroke->from.centre, stroke->via.centre) +
           vec2_distance(stroke->via.centre, stroke->to.centre);
}

static void sweep(const Brush *brush) {
    const Brushstroke *stroke = &brush->stroke;
    for (float share = 0; share < 1;) {
        Disc disc = disc_along(stroke, share);
        dab(brush, disc);
        share += (1.5f + 0.1f * disc.radius) / length_of(stroke);
    }
    dab(brush, stroke->to);
}

static void sprout(Brush brush, Pigment pigment, Disc root, Vec2 reach) {
    brush.stroke.pigment = pigment;
    brush.stroke.from = root;
    brush.stroke.via = (Disc){vec2_along(root.centre, reach, 0.5f), 0.9f * root.radius};
    brush.stroke.to = (Disc){vec2_add(root.centre, reach), 0.7f * root.radius};
    sweep(&brush);
}

static void add_toes(const Brush *brush) {
    Vec2 heading = heading_along(&brush->stroke, 1);
    for (int toe = 0; toe < TOES; toe++) {
        Vec2 reach = vec2_turn(heading, vec2_polar(0.68f * ((float)toe - (TOES - 1) / 2.0f), 54));
        sprout(*brush, PIGMENT_TOE, (Disc){brush->stroke.to.centre, 14}, reach);
    }
}

static void add_frills(const Brush *brush) {
    for (int pair = 1; pair <= FRILL_PAIRS; pair++) {
        float share = (float)pair / FRILL_PAIRS;
        Disc root = {disc_along(&brush->stroke, share).centre, 11};
        float length = 30 + 24 * sinf(PI * share), angle = 1.25f - 0.75f * square(share);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 reach =
                vec2_turn(heading_along(&brush->stroke, share), vec2_polar((float)side * angle, length));
            sprout(*brush, PIGMENT_FRILL, root, reach);
        }
    }
}

static void sprinkle(const Brush *brush) {
    Random random = {1};
    int count = (int)(length_of(&brush->stroke) / SPOT_SPACING);
    for (int i = 0; i < count; i++) {
        Vec2 place = random_in_disc(&random, disc_along(&brush->stroke, (float)i / (float)count));
        dab(brush, (Disc){place, random_between(&random, 4, 9)});
    }
}

static void paint(const Brush *brush) {
    const Brushstroke *stroke = &brush->stroke;
    if (!stroke->joins && !stroke->stains) brush->canvas->piece_count++;
    if (stroke->to.radius == 0) {
        dab(brush, stroke->from);
    } else if (stroke->trim == TRIM_SPOTS) {
        sprinkle(brush);
    } else {
        sweep(brush);
    }
    if (stroke->trim == TRIM_TOES) add_toes(brush);
    if (stroke->trim == TRIM_FRILLS) add_frills(brush);
}

void canvas_paint(Canvas *canvas) {
    for (int row = 0; row < CANVAS_HEIGHT; row++) {
        for (int column = 0; column < CANVAS_WIDTH; column++)
            canvas->spots[row][column] = (Spot){.depth = -ANATOMY_MARGIN};
    }
    Brush brush = {.canvas = canvas, .heights = memory_new(CANVAS_HEIGHT, sizeof *brush.heights)};
    int count = 0;
    const Brushstroke *strokes = axolotl_strokes(&count);
    for (int i = 0; i < count; i++) {
        brush.stroke = strokes[i];
        paint(&brush);
        if (!brush.stroke.paired) continue;
        Disc *discs[] = {&brush.stroke.from, &brush.stroke.via, &brush.stroke.to};
        for (int d = 0; d < COUNT_OF(discs); d++)
            discs[d]->centre.x = 2 * AXOLOTL_FACE_X - discs[d]->centre.x;
        paint(&brush);
    }
    memory_free(brush.heights);
}
