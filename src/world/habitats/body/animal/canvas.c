#include "world/habitats/body/animal/canvas.h"

#include "base/memory.h"
#include "base/random.h"
#include "world/habitats/body/animal/hide.h"

constexpr float SHADOW_REACH = 14;
constexpr int FRILL_PAIRS = 7;
constexpr int TOES = 4;
constexpr float SPOT_SPACING = 13;
constexpr float GUT_WALL = 12; // the least flesh between a gut and the water
constexpr float BORDER = 10;   // of the water, that stays bare

typedef struct {
    const Canvas *canvas;
    const Study *study;
    float *heights; // how deep each texel lies in its own piece
    u8 piece;
    Brushstroke stroke;
} Brush;

typedef struct {
    int column, row;
    Vec2 place;
} Texel;

static Texel texel_at(const Canvas *canvas, int column, int row) {
    return (Texel){column, row, glms_vec2_adds(canvas_corner(canvas, column, row), canvas->texel / 2)};
}

static float dice_of(Texel texel) { return hash_unit(hash_pair((u64)texel.column, (u64)texel.row)); }

static int shade_of(float light) { return clamp_int((int)(light * DYE_SHADES), 0, DYE_SHADES - 1); }

// A membrane that pales toward its edge, between rays.
static float light_on_fan(const Brush *brush, float bulge, Vec2 place) {
    const Brushstroke *stroke = &brush->stroke;
    Vec2 out = vec2_sub(place, stroke->pivot);
    float reach = vec2_length(out) / (vec2_distance(stroke->to.centre, stroke->pivot) + stroke->to.radius);
    return 0.1f + 0.62f * square(square(reach)) + 0.22f * reach * square(1 - bulge) +
           0.3f * square(sinf(14 * vec2_angle(out)));
}

// As on a ball that is lit from above. `offset` is from its middle, in radii.
static float light_on(const Brush *brush, Vec2 offset, Vec2 place) {
    float bulge = sqrtf(max_float(1 - vec2_length2(offset), 0));
    if (brush->stroke.pigment == PIGMENT_IRIS) return 0.5f + 0.5f * offset.y + 0.25f * square(offset.x);
    if (brush->stroke.trim == TRIM_FAN) return light_on_fan(brush, bulge, place);
    if (brush->stroke.trim == TRIM_RAYS)
        return 0.1f + 0.75f * square(1 - bulge) + 0.3f * square(sinf(0.11f * place.x + 2.2f * bulge));
    float light = 0.2f + 0.62f * bulge - 0.3f * offset.y - 0.08f * offset.x;
    return brush->stroke.far_side ? 0.55f * light : light;
}

// A broad stain has a stippled edge, and only the face shows on fins and limbs.
static void stain(const Brush *brush, Texel texel, float depth, float radius) {
    Spot *spot = canvas_spot(brush->canvas, texel.column, texel.row);
    Pigment pigment = brush->stroke.pigment, under = dye_pigment(spot->dye);
    float fray = pigment >= PIGMENT_MOUTH ? 0 : 0.5f * radius;
    bool takes = pigment >= PIGMENT_MOUTH || (under != PIGMENT_FIN && under != PIGMENT_LIMB);
    if (spot->piece && takes && depth > 0 && depth > fray * dice_of(texel))
        spot->dye = dye_of(pigment, spot->dye % DYE_SHADES);
}

static float room_at(Vec2 place) {
    Vec2 to_border =
        glms_vec2_subs(vec2_sub(ANIMAL_HALF_SIZE, (Vec2){fabsf(place.x), fabsf(place.y)}), BORDER);
    return min_float(CANVAS_REACH - vec2_length(place), min_float(to_border.x, to_border.y));
}

// Lays the brush's piece on a texel that lies `depth` inside it, or its shadow on one just outside. Returns
// the spot, if that now needs its dye.
static Spot *cover(const Brush *brush, Texel texel, float depth) {
    Spot *spot = canvas_spot(brush->canvas, texel.column, texel.row);
    float *height = &brush->heights[spot - brush->canvas->spots];
    depth = min_float(depth, room_at(texel.place));
    spot->depth = (i8)max_int(spot->depth, (int)clamp(floorf(depth), -ANIMAL_MARGIN, INT8_MAX));
    bool own = spot->piece == brush->piece;
    if (depth < 0 && spot->piece && !own && brush->stroke.pigment < PIGMENT_MOUTH) {
        int shade = min_int(spot->dye % DYE_SHADES, shade_of(0.2f - 0.8f * depth / SHADOW_REACH));
        spot->dye = dye_of(dye_pigment(spot->dye), shade);
    }
    if (depth < 0 || (own && depth <= *height)) return nullptr;
    *height = depth;
    spot->piece = brush->piece;
    spot->part =
        brush->stroke.part == PART_BY_PLACE ? study_part_at(brush->study, texel.place) : brush->stroke.part;
    return brush->canvas->is_rough ? nullptr : spot;
}

static void touch(const Brush *brush, Disc dab, Texel texel) {
    Vec2 offset = vec2_sub(texel.place, dab.centre);
    float depth = dab.radius - vec2_length(offset);
    if (depth < -ANIMAL_MARGIN) return;
    if (brush->stroke.stains) {
        stain(brush, texel, depth, dab.radius);
        return;
    }
    Spot *spot = cover(brush, texel, depth);
    if (!spot) return;
    float light = light_on(brush, vec2_scale(offset, 1 / dab.radius), texel.place);
    spot->dye = dye_of(brush->stroke.pigment, shade_of(light));
}

static void dab(const Brush *brush, Disc drawn) {
    const Canvas *canvas = brush->canvas;
    Disc disc = {vec2_add(brush->study->shift, drawn.centre), drawn.radius};
    Vec2 middle = vec2_scale(vec2_add(disc.centre, ANIMAL_HALF_SIZE), 1 / canvas->texel);
    int reach = (int)((disc.radius + ANIMAL_MARGIN) / canvas->texel) + 1;
    int last_row = min_int((int)middle.y + reach, canvas->height - 1);
    int last_column = min_int((int)middle.x + reach, canvas->width - 1);
    for (int row = max_int((int)middle.y - reach, 0); row <= last_row; row++) {
        for (int column = max_int((int)middle.x - reach, 0); column <= last_column; column++)
            touch(brush, disc, texel_at(canvas, column, row));
    }
}

static void touch_with_clay(const Brush *brush, Texel texel) {
    const Study *study = brush->study;
    bool is_gut = brush->stroke.trim == TRIM_GUT;
    const Clay *clay = is_gut ? &study->gut : &study->flesh;
    float depth = clay_depth(clay, texel.place);
    if (depth < -ANIMAL_MARGIN) return;
    if (is_gut) {
        float from_face = vec2_distance(texel.place, study->head.centre) - study->head.radius;
        depth = min_float(min_float(depth, from_face), clay_depth(&study->flesh, texel.place) - GUT_WALL);
    }
    Spot *spot = cover(brush, texel, depth);
    if (!spot) return;
    Vec2 lean = clay_lean(clay, texel.place);
    float dice = dice_of(texel);
    Marking marking =
        is_gut ? hide_of_gut(study, texel.place, lean) : hide_of_flesh(study, texel.place, lean, dice);
    float gloss = 0.14f * smoothstep(0.4f, 0.1f, vec2_distance(lean, (Vec2){-0.1f, -0.5f}));
    float light = marking.light + (is_gut ? 0 : light_on(brush, lean, texel.place) + gloss - 0.04f);
    spot->dye = dye_of(marking.pigment, shade_of(light + (dice - 0.5f) / DYE_SHADES));
}

static void press_clay(const Brush *brush) {
    for (int row = 0; row < brush->canvas->height; row++) {
        for (int column = 0; column < brush->canvas->width; column++)
            touch_with_clay(brush, texel_at(brush->canvas, column, row));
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
        share += (0.75f * brush->canvas->texel + 0.1f * disc.radius) / length_of(stroke);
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

static void paint(Brush *brush) {
    const Brushstroke *stroke = &brush->stroke;
    if (!stroke->joins && !stroke->stains) brush->piece = (u8)(brush->piece % UINT8_MAX + 1);
    if (stroke->trim == TRIM_FLESH || stroke->trim == TRIM_GUT) {
        press_clay(brush);
    } else if (stroke->to.radius == 0) {
        dab(brush, stroke->from);
    } else if (stroke->trim == TRIM_SPOTS) {
        sprinkle(brush);
    } else {
        sweep(brush);
    }
    if (stroke->trim == TRIM_TOES) add_toes(brush);
    if (stroke->trim == TRIM_FRILLS) add_frills(brush);
}

void canvas_paint(const Canvas *canvas, const Study *study) {
    int texels = canvas->width * canvas->height;
    for (int i = 0; i < texels; i++) canvas->spots[i] = (Spot){.depth = -ANIMAL_MARGIN};
    Brush brush = {.canvas = canvas, .study = study, .heights = MEMORY_NEW(float, texels)};
    for (int i = 0; i < study->count; i++) {
        brush.stroke = study->strokes[i];
        paint(&brush);
        if (!brush.stroke.paired) continue;
        Disc *discs[] = {&brush.stroke.from, &brush.stroke.via, &brush.stroke.to};
        for (int d = 0; d < COUNT_OF(discs); d++)
            discs[d]->centre.x = 2 * study->mirror_x - discs[d]->centre.x;
        paint(&brush);
    }
    memory_free(brush.heights);
}

float canvas_area(const Canvas *canvas) {
    int covered = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) covered += canvas->spots[i].piece != 0;
    return (float)covered * square(canvas->texel);
}
