// One frame, described in plain data. The view fills it in, and it is all that the renderer sees.
//
// A scene is a stack of layers, one for each universe on screen, outermost first. Callers add things in the
// universe's own coordinates. The scene stores them relative to the layer's focus, so the GPU sees only
// small floats, and drops what is off screen.
#pragma once

#include "base/maths.h"
#include "base/memory.h"

#include <cglm/struct/vec3.h>

constexpr int SCENE_MAX_LAYERS = 24;
constexpr int QUALITY_HIGHEST = 3;

// sRGB, with straight alpha.
typedef struct {
    u8 r, g, b, a;
} Colour;

#define COLOUR(hex) ((Colour){(u8)((hex) >> 16), (u8)((hex) >> 8 & 0xff), (u8)((hex) & 0xff), 0xff})

static inline Colour colour_fade(Colour colour, float opacity) {
    colour.a = (u8)((float)colour.a * clamp(opacity, 0, 1));
    return colour;
}

// Red, green and blue, from 0 to 255.
static inline vec3s colour_channels(Colour colour) { return (vec3s){{colour.r, colour.g, colour.b}}; }

static inline Colour colour_of_channels(vec3s channels, u8 alpha) {
    channels = glms_vec3_clamp(channels, 0, 255);
    return (Colour){(u8)channels.x, (u8)channels.y, (u8)channels.z, alpha};
}

// Cells differ in outline as well as colour, so that they can be told apart in greyscale.
typedef enum : u8 { FORM_ROUND, FORM_LEAF, FORM_SPINDLE, FORM_PLATED, FORM_STAR, FORM_COUNT } CellForm;

// Cells are drawn in one of three ways, by their size on screen. The smallest are a picture of their density.
typedef struct {
    Box box;
    int width, height;
    int first_texel; // in Scene.haze, row by row from the top, premultiplied
    float opacity;
    bool of_dots; // it has no texels in the scene: the renderer sums the layer's dots instead
} Haze;

constexpr float HAZE_SOLID_COVER = 0.6f; // the share of a texel that cells must cover to fill it

// The tables that a dot's colour comes from, as in cell_tints.h and creature.h.
typedef enum {
    TABLE_COHORTS,
    TABLE_QUIRKS,
    TABLE_SPEEDS,
    TABLE_DYES,
    TABLE_PULSES,
    TABLE_DOZES,
    TABLE_YOUTHS,
    TABLE_GROWTHS,
    TABLE_AGES,
    TABLE_COUNT
} TintTable;

typedef struct {
    float channels[4];
} TintRow;

constexpr int TINTS_PER_LINE = 256;     // of the texture that they become
constexpr float DOT_RADIUS_STEPS = 200; // to a unit

enum : u8 { DOT_FED = 1 << 0, DOT_UNDER = 1 << 4, DOT_VEILED = 1 << 7 };

// What it keeps of its Cell lies just as it does there.
typedef struct {
    u32 id;
    u8 kind_and_speed; // its row of TABLE_SPEEDS is above the low three bits
    u8 flags, growth;
    u8 radius; // 0 for one that is not drawn
    u8 age, doze;
    u8 dye, delay; // in a layer without TABLE_DYES, `dye` is its youth
    u16 x, y;      // as shares of its layer's `dot_box`. One on the edge is not drawn
} CellDot;

constexpr int CELL_MAX_WALLS = 6;
constexpr float CELL_WALL_RANGE = 4;

// A cell, or one of the two lobes of a cell that is dividing. Integers are fractions of their type's range.
typedef struct {
    Vec2 position;
    float radius;
    float offset; // a lobe's distance from its cell's centre
    Colour colour;
    u16 angle;    // of a turn: how its inside lies, which also seeds all that is its own
    u16 axis;     // of a turn: toward the other lobe, or the sister that it has just left
    u16 pinch;    // how far its division has gone
    u16 identity; // how much of its own look it has; none at the instant of division, so nothing pops
    i16 motion_x, motion_y;
    i16 jiggle;   // along `axis`
    i16 crowding; // how nearly it is surrounded
    CellForm form;
    u8 warmth, doze;
    i16 walls[CELL_MAX_WALLS][2]; // to the nearest point of each line that flattens it, in CELL_WALL_RANGEs
} CellSprite;

// A piece of the organelles that every cell of a layer shows, in the unit disc.
typedef struct {
    Vec2 from, to;
    float half_width;
} Stroke;

// A wild microbe from the atlas.
typedef struct {
    Vec2 position;
    float radius, angle;
    int tile;
    Colour tint;
} Sprite;

// Everything round that is not a cell, each drawn by its own branch of one shader.
typedef enum : u8 {
    SHAPE_ROCK,
    SHAPE_WALL,     // the rim of a drop or dish, seen from within
    SHAPE_MEMBRANE, // an enclosure; `amount` is how much of the way round it has closed
    SHAPE_SPRING,   // `amount` is how many meals wait uneaten, 0 to 1
    SHAPE_NUCLEUS,  // `amount` is the gate's progress, drawn as an arc
    SHAPE_LIGHT,
    SHAPE_VENT,
    SHAPE_MINERALS,
    SHAPE_FOOD,    // a cloud of specks that thins with `amount`
    SHAPE_SLOT,    // the dashed outline of a missing cell; `variant` is its CellForm
    SHAPE_RING,    // a thin circle; `amount` is how much of it is drawn
    SHAPE_GLOW,    // a soft spot of light
    SHAPE_RIPPLE,  // a ring that spreads to `radius` and fades as `amount` goes from 0 to 1
    SHAPE_SPARKLE, // a windfall: the brightest thing in the water
    SHAPE_HALO,    // circles a founder (`variant` 1) or a kept cell (0)
    SHAPE_BLOOM,   // a drifting cloud of algae, which thins with `amount`
    SHAPE_COUNT
} ShapeKind;

typedef struct {
    Vec2 position;
    float radius, angle, amount;
    Colour colour;
    ShapeKind kind;
    u8 variant; // for most kinds, a seed that makes each one different
} Shape;

typedef enum : u8 {
    RIBBON_CURRENT, // a translucent lane whose streaks and chevrons show its direction and speed
    RIBBON_PREVIEW, // a lane being drawn or suggested: dashed edges
    RIBBON_VESSEL,  // a tube with walls, along which pulses travel
    RIBBON_LINE,    // a plain glowing line: outlines, tentacles, overlays
    RIBBON_TRAIL,   // a lane of scent: wisps with no banks
} RibbonStyle;

typedef struct {
    Vec2 position;
    float half_width;
    Colour colour;
} RibbonPoint;

typedef struct {
    Span points;
    RibbonStyle style;
    bool closed;
    float travel; // how far its pattern has moved along it, in units
} Ribbon;

// A metaball. Balls of one layer merge into one glowing skin.
typedef struct {
    Vec2 position;
    float radius;
    Colour colour;
} Ball;

// Each body's skin has a tile of its own in one atlas, so bodies that touch do not melt together.
constexpr int SKIN_ATLAS_TEXELS = 2048; // each way

typedef struct {
    u16 left, top, right, bottom;
} Tile;

// One cell, or one site of a belly, summed into a tile. It is measured in texels.
typedef struct {
    Vec2 centre;
    float reach;
    Colour colour; // black for a belly
    Tile tile;
} Blot;

typedef struct {
    Vec2 position;
    Vec2 axis; // one unit toward its head
    Box box;   // what its tile covers, in the body's own frame
    Tile tile;
    float seed, opacity;
} Skin;

// First the organs, as OrganKind has them. Then what joins them, and what grows out of them.
typedef enum : u8 {
    LIMB_MOUTH,
    LIMB_WOMB,
    LIMB_FROND,
    LIMB_VEIN,
    LIMB_TAIL,
    LIMB_PUMP,
    LIMB_TOOTH,
    LIMB_BONE,
    LIMB_EYE,
    LIMB_VOICE,
    LIMB_STRUT,
    LIMB_DUCT,
    LIMB_FLAGELLUM,
    LIMB_THREAD,
    LIMB_CILIA,
    LIMB_COUNT
} LimbKind;

// A piece of a body, which its shader sets moving.
typedef struct {
    Vec2 position;
    Vec2 facing; // a unit vector, out of the body
    Vec2 aim;    // to a strand's or a link's far end; where an eye looks; how cilia lean; a womb's ripeness
    float size;  // 1, unless a distant body is enlarged
    float phase; // of its beat, in radians
    float strength; // as an Organ's
    float activity; // from 0, at rest, to 1
    Colour colour;
    LimbKind kind;
    u8 seed;
} Limb;

typedef struct {
    u64 key;                 // the universe's
    double focus_x, focus_y; // any point of the universe on or near the screen
    Vec2 origin_px;          // where the focus is on the canvas, from its top left
    float px_per_unit;
    float opacity;
    Disc window_px;   // the cell that this layer is seen inside, with a soft edge; radius 0 for everywhere
    Colour water;     // fills the window behind the layer's contents
    float even_light; // 0 to 1: how far its cells are spared the dappled light, having shading of their own
    // The scene fills in the rest.
    Box visible; // relative to the focus
    // Ranges of the scene's lists, in drawing order.
    Span ground, ribbons, balls, sprites, dots, cells, marks;
    Span blots, cilia, strands, skins, organs;
    int skin_rows; // of the atlas, that its tiles take
    Haze haze;
    Box dot_box;
    int dot_tables[TABLE_COUNT]; // where each starts in Scene.tints, or -1
    float dot_veil;              // the opacity of DOT_VEILED
    float detail;                // of `cells`: from 0, where they look like dots, to 1
    Span organelles;             // of Scene.strokes
    u64 organelle_revision;
} Layer;

typedef enum : u8 {
    EFFECT_GLOW,
    EFFECT_STROKE,
    EFFECT_WOBBLE,
    EFFECT_STRETCH,
    EFFECT_INTERIOR,
    EFFECT_LENS,
    EFFECT_OOZE,
    EFFECT_MITOSIS,
    EFFECT_FLATTEN,
    EFFECT_WATER,
    EFFECT_COUNT
} Effect;

// The water behind everything. Pan and zoom are running totals, so it stays continuous across membranes.
typedef struct {
    double pan_x, pan_y; // in screen heights, summed at the scale of each moment
    double zoom;         // e-folds, positive going in
    Colour deep, light;
} Backdrop;

constexpr int PLANKTON_MOST = 4'000'000;
constexpr int PLANKTON_MOST_LURES = 6;
constexpr float PLANKTON_LONGEST_STEP = 1.0f / 30; // in seconds; more time than this takes several steps

// How strongly the plankton obey each rule, from 0 to 2. Turbulence is the eddies and hunters that stir them.
typedef struct {
    float separation, alignment, cohesion, turbulence;
} FlockRules;

constexpr FlockRules FLOCK_USUAL_RULES = {1, 1, 1, 1};

// A place on the canvas that draws plankton, or with a negative pull parts them.
typedef struct {
    Disc disc_px;
    float pull; // -1 to 1
} Lure;

// The flock behind every layer. Its boids live on the GPU, so this only says how they should behave.
typedef struct {
    int count;      // 0 for none; it may change without disturbing the flock
    bool simple;    // they ignore one another, which is far cheaper
    u32 seed;       // a new one scatters them
    double seconds; // since they were scattered
    FlockRules rules;
    float yaw, pitch, distance; // of the eye from the middle of their roost, which is 68 across
    Vec2 shift;                 // of that middle from the canvas's, in screen heights
    Colour colour, glint;       // a boid shades from one to the other as it turns
    float opacity;
    Lure lures[PLANKTON_MOST_LURES];
} Plankton;

// A growable array, which keeps its memory from frame to frame.
#define SCENE_LIST(Type)     \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

// Makes room for `more` items at the end of a list.
#define SCENE_RESERVE(list, more)                                   \
    do {                                                            \
        if ((list).count + (more) > (list).capacity) {              \
            (list).capacity = ((list).count + (more)) * 5 / 4 + 64; \
            MEMORY_RESIZE((list).items, (list).capacity);           \
        }                                                           \
    } while (false)

#define SCENE_PUSH(list, item)                 \
    do {                                       \
        SCENE_RESERVE(list, 1);                \
        (list).items[(list).count++] = (item); \
    } while (false)

typedef struct {
    int width_px, height_px; // of the drawing buffer
    double seconds;          // cosmetic time; the renderer wraps it
    u32 effects_off;         // a bit for each Effect
    int quality;             // from 0, which sheds every costly effect, to QUALITY_HIGHEST
    bool calm;               // motion is reduced, so organs hold their poses
    Backdrop backdrop;
    Plankton plankton;
    Layer layers[SCENE_MAX_LAYERS];
    int layer_count;
    SCENE_LIST(u8) scratch;    // see scene_scratch
    double offset_x, offset_y; // see scene_set_offset
    SCENE_LIST(Colour) haze;
    SCENE_LIST(CellDot) dots;
    SCENE_LIST(TintRow) tints;
    SCENE_LIST(CellSprite) cells;
    SCENE_LIST(Stroke) strokes;
    SCENE_LIST(Sprite) sprites;
    SCENE_LIST(Shape) ground, marks;
    SCENE_LIST(Ribbon) ribbons;
    SCENE_LIST(RibbonPoint) ribbon_points;
    SCENE_LIST(Ball) balls;
    SCENE_LIST(Blot) blots;
    SCENE_LIST(Skin) skins;
    SCENE_LIST(Limb) cilia, strands, organs;
} Scene;

// A zeroed Scene is empty. Clearing drops its layers, and keeps its size, time, settings and backdrop.
void scene_clear(Scene *scene);
void scene_free(Scene *scene);

// Opens a layer over the others; the scene's size must be set. Until scene_end_layer, the calls below act
// on it, and may come in any order.
Layer *scene_begin_layer(Scene *scene, Layer layer);
Layer *scene_begin_overlay(Scene *scene, Colour water); // placed as the last layer is, and in its window
void scene_end_layer(Scene *scene);
[[nodiscard]] Layer *scene_open_layer(Scene *scene);

// Positions given from now on are relative to this point of the universe, which lets a far sector place its
// contents exactly. Each layer starts at 0, 0.
void scene_set_offset(Scene *scene, double x, double y);

// `position` as the scene stores it: relative to the focus.
[[nodiscard]] Vec2 scene_place(const Scene *scene, Vec2 position);

// Whether any of `disc` may show. The adders ask this themselves; a caller asks to skip work.
[[nodiscard]] bool scene_sees(const Scene *scene, Disc disc);

// Working memory for whoever is filling the scene, aligned for vectors. It holds until the next call.
[[nodiscard]] void *scene_scratch(Scene *scene, size_t bytes);

void scene_add_ground(Scene *scene, Shape shape); // under everything else
void scene_add_mark(Scene *scene, Shape shape);   // over everything else
void scene_add_ball(Scene *scene, Ball ball);
void scene_add_sprite(Scene *scene, Sprite sprite);

// Starts a ribbon, whose `points` the scene fills in from the calls to scene_add_ribbon_point that follow.
// A closed ribbon does not repeat its first point.
void scene_add_ribbon(Scene *scene, Ribbon ribbon);
void scene_add_ribbon_point(Scene *scene, RibbonPoint point);
