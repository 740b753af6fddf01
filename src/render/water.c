// The water: sheets of dust at many depths, and shafts of light.
#include "render/pass.h"

static const char VERT[] = {
#embed "shaders/water.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/water.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {.name = "water", .vertex = VERT, .fragment = FRAG};

constexpr int SHEETS = 6;
constexpr double DEPTH_RANGE = 2.4;     // e-folds of size from the farthest sheet to the nearest
constexpr double ZOOM_PARALLAX = 0.4;   // how much of the camera's zoom the sheets share
constexpr double FARTHEST_TILE = 0.07;  // in screen heights; a tile holds at most one speck
constexpr double TILES_PER_REPEAT = 64; // as in water.frag

// The sheets are a conveyor. Zooming brings each one nearer, until it fades out and returns as the farthest.
typedef struct {
    double x, y; // tiles
} Scroll;

static struct {
    GLuint program;
    GLint sheets, deep, light;
    Backdrop last;
    Scroll scrolls[SHEETS];
} pass;

static void start(void) {
    pass.program = gl_program(PROGRAM);
    pass.sheets = glGetUniformLocation(pass.program, "u_sheets");
    pass.deep = glGetUniformLocation(pass.program, "u_deep");
    pass.light = glGetUniformLocation(pass.program, "u_light");
}

// Each sheet sums its own share of every pan, so a later zoom still spreads from the middle of the screen.
static void prepare(const Scene *scene) {
    Backdrop now = scene->backdrop;
    float sheets[SHEETS][4];
    for (int i = 0; i < SHEETS; i++) {
        double turns = now.zoom * ZOOM_PARALLAX / DEPTH_RANGE + (double)i / SHEETS;
        double nearness = turns - floor(turns), tile = FARTHEST_TILE * exp(nearness * DEPTH_RANGE);
        double tiles_per_pan = exp((nearness - 1) * DEPTH_RANGE) * 1.3 / tile;
        Scroll *scroll = &pass.scrolls[i];
        scroll->x = fmod(scroll->x + (now.pan_x - pass.last.pan_x) * tiles_per_pan, TILES_PER_REPEAT);
        scroll->y = fmod(scroll->y + (now.pan_y - pass.last.pan_y) * tiles_per_pan, TILES_PER_REPEAT);
        sheets[i][0] = (float)scroll->x;
        sheets[i][1] = (float)scroll->y;
        sheets[i][2] = (float)(1 / tile);
        sheets[i][3] = (float)nearness;
    }
    pass.last = now;
    glUseProgram(pass.program);
    glUniform4fv(pass.sheets, SHEETS, sheets[0]);
    gl_uniform_colour(pass.light, now.light);
}

static void draw(Colour deep) {
    glUseProgram(pass.program);
    gl_uniform_colour(pass.deep, deep);
    gl_draw_cover();
}

static void draw_backdrop(const Scene *scene) {
    Colour deep = scene->backdrop.deep;
    deep.a = 0xff;
    gl_blend(BLEND_NONE);
    draw(deep);
}

// A window shows the same water as the backdrop, so nothing changes when its layer becomes the outermost.
static void draw_layer(const Scene *scene, const Layer *layer) {
    bool is_backdrop = layer == scene->layers && layer->window_px.radius == 0;
    if (!is_backdrop && layer->water.a > 0) draw(layer->water);
}

const Pass WATER_PASS = {.programs = {&PROGRAM},
                         .start = start,
                         .prepare = prepare,
                         .draw_backdrop = draw_backdrop,
                         .draw_layer = draw_layer};
