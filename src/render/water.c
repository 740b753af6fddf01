// The water. All that is soft in it is worked out once a frame, in a small picture, and its dust is quads.
#include "render/pass.h"

static const char SHARED[] = {
#embed "shaders/water_sheets.glsl" suffix(, 0)
};
static const char AMBIENCE_FRAG[] = {
#embed "shaders/water_ambience.frag" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/water.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/water.frag" suffix(, 0)
};
static const char DUST_VERT[] = {
#embed "shaders/dust.vert" suffix(, 0)
};
static const char DUST_FRAG[] = {
#embed "shaders/dust.frag" suffix(, 0)
};
static const ProgramDesc AMBIENCE = {.name = "ambience", .shared = SHARED, .fragment = AMBIENCE_FRAG};
static const ProgramDesc WATER = {
    .name = "water", .shared = SHARED, .vertex = VERT, .fragment = FRAG, .samplers = {"u_ambience"}};
static const ProgramDesc DUST = {
    .name = "dust", .shared = SHARED, .vertex = DUST_VERT, .fragment = DUST_FRAG, .samplers = {"u_ambience"}};

constexpr int SHEETS = 6;
constexpr double DEPTH_RANGE = 2.4;     // e-folds of size from the farthest sheet to the nearest
constexpr double ZOOM_PARALLAX = 0.4;   // how much of the camera's zoom the sheets share
constexpr double FARTHEST_TILE = 0.07;  // in screen heights
constexpr double TILES_PER_REPEAT = 64; // as in dust.vert
constexpr int AMBIENCE_PX = 400;        // at least, along the longer side

// The sheets are a conveyor. Zooming brings each one nearer, until it fades out and returns as the farthest.
typedef struct {
    double x, y; // tiles
} Scroll;

static struct {
    GLuint ambience, water, dust;
    Target soft;
    Backdrop last;
    Scroll scrolls[SHEETS];
    float sheets[SHEETS][4];
} pass;

static void start(void) {
    pass.ambience = gl_program(AMBIENCE);
    pass.water = gl_program(WATER);
    pass.dust = gl_program(DUST);
    pass.soft = (Target){};
}

// Each sheet sums its own share of every pan, so a later zoom still spreads from the middle of the screen.
static void move_sheets(Backdrop now) {
    for (int i = 0; i < SHEETS; i++) {
        double turns = now.zoom * ZOOM_PARALLAX / DEPTH_RANGE + (double)i / SHEETS;
        double nearness = turns - floor(turns), tile = FARTHEST_TILE * exp(nearness * DEPTH_RANGE);
        double tiles_per_pan = exp((nearness - 1) * DEPTH_RANGE) * 1.3 / tile;
        Scroll *scroll = &pass.scrolls[i];
        scroll->x = fmod(scroll->x + (now.pan_x - pass.last.pan_x) * tiles_per_pan, TILES_PER_REPEAT);
        scroll->y = fmod(scroll->y + (now.pan_y - pass.last.pan_y) * tiles_per_pan, TILES_PER_REPEAT);
        pass.sheets[i][0] = (float)scroll->x;
        pass.sheets[i][1] = (float)scroll->y;
        pass.sheets[i][2] = (float)(1 / tile);
        pass.sheets[i][3] = (float)nearness;
    }
    pass.last = now;
}

static void use(GLuint program, Colour deep) {
    glUseProgram(program);
    glUniform4fv(glGetUniformLocation(program, "u_sheets"), SHEETS, pass.sheets[0]);
    gl_uniform_colour(glGetUniformLocation(program, "u_light"), pass.last.light);
    gl_uniform_colour(glGetUniformLocation(program, "u_deep"), deep);
}

static void prepare(const Scene *scene) {
    move_sheets(scene->backdrop);
    int longer = max_int(scene->width_px, scene->height_px), shrink = max_int(longer / AMBIENCE_PX, 1);
    gl_target_fit(&pass.soft,
                  (TextureDesc){.width = scene->width_px / shrink, .height = scene->height_px / shrink});
    gl_target_use(&pass.soft);
    gl_blend(BLEND_NONE);
    use(pass.ambience, scene->backdrop.deep);
    gl_draw_cover();
}

static void draw(const Scene *scene, Colour deep) {
    gl_bind_texture(0, pass.soft.texture);
    use(pass.water, deep);
    gl_draw_cover();
    if (scene->effects_off >> EFFECT_WATER & 1) return;
    int rows = (int)(1 / FARTHEST_TILE) + 2;
    int columns = (int)((double)scene->width_px / scene->height_px / FARTHEST_TILE) + 2;
    gl_blend(BLEND_OVER);
    use(pass.dust, deep);
    glUniform2i(glGetUniformLocation(pass.dust, "u_tiles"), columns, rows);
    gl_draw_bare_quads(SHEETS * columns * rows);
}

static void draw_backdrop(const Scene *scene) {
    Colour deep = scene->backdrop.deep;
    deep.a = 0xff;
    gl_blend(BLEND_NONE);
    draw(scene, deep);
}

// A window shows the same water as the backdrop, so nothing changes when its layer becomes the outermost.
static void draw_layer(const Scene *scene, const Layer *layer) {
    bool is_backdrop = layer == scene->layers && layer->window_px.radius == 0;
    if (!is_backdrop && layer->water.a > 0) draw(scene, layer->water);
}

const Pass WATER_PASS = {.programs = {&AMBIENCE, &WATER, &DUST},
                         .start = start,
                         .prepare = prepare,
                         .draw_backdrop = draw_backdrop,
                         .draw_layer = draw_layer};
