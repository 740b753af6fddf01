// Metaballs. Each ball is splatted into a field, and the field is shaded only in the tiles that some ball
// reaches, so both steps cost what the balls cover, not pixels times balls.
#include "render/pass.h"

static const char SHARED[] = {
#embed "shaders/metaballs.glsl" suffix(, 0)
};
static const char SPLAT_VERT[] = {
#embed "shaders/metaballs_splat.vert" suffix(, 0)
};
static const char SPLAT_FRAG[] = {
#embed "shaders/metaballs_splat.frag" suffix(, 0)
};
static const char SKIN_VERT[] = {
#embed "shaders/metaballs_skin.vert" suffix(, 0)
};
static const char SKIN_FRAG[] = {
#embed "shaders/metaballs_skin.frag" suffix(, 0)
};
static const ProgramDesc SPLAT_PROGRAM = {"metaball splat", SHARED, SPLAT_VERT, .fragment = SPLAT_FRAG};
static const ProgramDesc SKIN_PROGRAM = {"metaball skin", SHARED, SKIN_VERT, SKIN_FRAG,
                                         .samplers = {"u_field"}};

constexpr float REACH = 2.4f;  // in radii, as in metaballs.glsl
constexpr float MARGIN_PX = 8; // covers the reach of a tiny ball, which is drawn larger than it is
constexpr int TEXEL_PX = 2;    // the field is smooth, so its contours stay sharp when it is enlarged
constexpr int TILES = 32;      // each way: a row of them is the bits of one u32

static struct {
    GLuint splat, skin;
    Stream balls, runs;
    Target field;
} pass;

static bool wanted(const Scene *scene) { return scene->balls.count > 0; }

static void start(void) {
    pass = (typeof(pass)){
        .splat = gl_program(SPLAT_PROGRAM),
        .skin = gl_program(SKIN_PROGRAM),
        .balls = gl_stream((Stream){
            .stride = sizeof(Ball),
            .attributes = {{2, GL_FLOAT, .offset = offsetof(Ball, position)},
                           {1, GL_FLOAT, .offset = offsetof(Ball, radius)},
                           {4, GL_UNSIGNED_BYTE, .normalised = true, .offset = offsetof(Ball, colour)}},
        }),
        .runs = gl_stream((Stream){.stride = sizeof(Box), .attributes = {{.size = 4, .type = GL_FLOAT}}}),
    };
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.balls, scene->balls.items, scene->balls.count);
    gl_target_fit(&pass.field, (TextureDesc){.width = scene->width_px / TEXEL_PX,
                                             .height = scene->height_px / TEXEL_PX,
                                             .format = gl_support().half_floats ? GL_RGBA16F : GL_RGBA8});
}

static int tile_at(float px, float tile_px) { return (int)clamp(px / tile_px, 0, TILES - 1); }

static void mark_tiles(const Scene *scene, const Layer *layer, Vec2 tile_px, u32 rows[TILES]) {
    for (int i = layer->balls.first; i < layer->balls.end; i++) {
        Ball ball = scene->balls.items[i];
        Vec2 px = vec2_along(layer->origin_px, ball.position, layer->px_per_unit);
        float reach = ball.radius * layer->px_per_unit * REACH + MARGIN_PX;
        int left = tile_at(px.x - reach, tile_px.x), right = tile_at(px.x + reach, tile_px.x);
        int top = tile_at(px.y - reach, tile_px.y), bottom = tile_at(px.y + reach, tile_px.y);
        u32 columns = UINT32_MAX << left & UINT32_MAX >> (TILES - 1 - right);
        for (int row = top; row <= bottom; row++) rows[row] |= columns;
    }
}

// Lists each unbroken run of tiles that the layer's balls reach, in pixels, and returns how many there are.
static int find_runs(const Scene *scene, const Layer *layer, Box runs[TILES * TILES / 2]) {
    Vec2 tile_px = {ceilf((float)scene->width_px / TILES), ceilf((float)scene->height_px / TILES)};
    u32 rows[TILES] = {};
    mark_tiles(scene, layer, tile_px, rows);
    int count = 0;
    for (int row = 0; row < TILES; row++) {
        for (int column = 0; column < TILES; column++) {
            if (!(rows[row] >> column & 1)) continue;
            Vec2 corner = {(float)column * tile_px.x, (float)row * tile_px.y};
            bool continues = column > 0 && rows[row] >> (column - 1) & 1;
            if (!continues) runs[count++].low = corner;
            runs[count - 1].high = vec2_add(corner, tile_px);
        }
    }
    return count;
}

static void draw_layer(const Scene *scene, const Layer *layer) {
    if (layer->balls.first == layer->balls.end) return;
    gl_target_clear(&pass.field);
    glUseProgram(pass.splat);
    gl_draw_quads(&pass.balls, layer->balls);

    Box runs[TILES * TILES / 2];
    int count = find_runs(scene, layer, runs);
    gl_stream_upload(&pass.runs, runs, count);
    gl_use_frame();
    gl_bind_texture(0, pass.field.texture);
    glUseProgram(pass.skin);
    gl_draw_quads(&pass.runs, (Span){0, count});
}

const Pass METABALLS_PASS = {.wanted = wanted,
                             .programs = {&SPLAT_PROGRAM, &SKIN_PROGRAM},
                             .start = start,
                             .prepare = prepare,
                             .draw_layer = draw_layer};
