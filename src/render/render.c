#include "render/render.h"

#include "render/bloom.h"
#include "render/pass.h"

#include <emscripten/html5_webgl.h>
#include <string.h>

#define AS_ROW(NAME) &NAME##_PASS,
static const Pass *const PASSES[] = {EACH_PASS(AS_ROW)};

constexpr int OPENING_FRAMES = 8; // by when the page has read its save, and shows the game

static EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
static bool ready;
static int frames_drawn; // up to OPENING_FRAMES
static bool started[COUNT_OF(PASSES)];

bool render_start(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    // Every edge is smoothed by its own shader, and the order of the passes stands in for depth.
    attributes.alpha = attributes.depth = attributes.antialias = false;
    attributes.enableExtensionsByDefault = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    context = emscripten_webgl_create_context("#canvas", &attributes);
    if (!context) return false;
    emscripten_webgl_make_context_current(context);
    render_restored();
    return true;
}

void render_lost(void) { ready = false; }

static void order_programs(const Pass *pass) {
    for (int i = 0; i < COUNT_OF(pass->programs) && pass->programs[i]; i++)
        gl_order_program(*pass->programs[i]);
}

// What nearly every first frame needs compiles while the page builds its interface and reads its save.
static void order_opening_programs(void) {
    order_programs(&CELLS_PASS); // the slowest
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        if (!PASSES[i]->wanted) order_programs(PASSES[i]);
    }
    order_programs(&METABALLS_PASS); // the story opens with a blob
    bloom_start();
    glFlush();
}

void render_restored(void) {
    bool floats = emscripten_webgl_enable_extension(context, "EXT_color_buffer_float");
    bool half_floats = floats || emscripten_webgl_enable_extension(context, "EXT_color_buffer_half_float");
    bool parallel_compile = emscripten_webgl_enable_extension(context, "KHR_parallel_shader_compile");
    gl_start((Support){.half_floats = half_floats, .floats = floats, .parallel_compile = parallel_compile});
    order_opening_programs();
    memset(started, 0, sizeof started);
    frames_drawn = 0;
    ready = true;
}

typedef struct {
    const Pass *items[COUNT_OF(PASSES)];
    int count;
} Passes;

static void start_pass(int index) {
    if (PASSES[index]->start) PASSES[index]->start();
    started[index] = true;
}

// Starts those that the scene wants, whose programs compile side by side.
static Passes gather_passes(const Scene *scene) {
    Passes wanted = {};
    bool is_due[COUNT_OF(PASSES)] = {};
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        if (PASSES[i]->wanted && !PASSES[i]->wanted(scene)) continue;
        wanted.items[wanted.count++] = PASSES[i];
        is_due[i] = !started[i];
        if (is_due[i]) order_programs(PASSES[i]);
    }
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        if (is_due[i]) start_pass(i);
    }
    return wanted;
}

static bool has_programs_ready(const Pass *pass) {
    for (int i = 0; i < COUNT_OF(pass->programs) && pass->programs[i]; i++) {
        if (!gl_order_is_ready(pass->programs[i]->name)) return false;
    }
    return true;
}

// The other passes compile one after another behind the game, and are ready before the player can need them.
static void advance_spare_pass(void) {
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        if (started[i]) continue;
        order_programs(PASSES[i]);
        if (has_programs_ready(PASSES[i])) start_pass(i);
        return;
    }
}

static void reset_state(void) {
    gl_use_frame();
    gl_blend(BLEND_OVER);
}

static void draw_backdrop(const Passes *passes, const Scene *scene) {
    gl_set_view(scene, nullptr);
    for (int i = 0; i < passes->count; i++) {
        if (passes->items[i]->prepare) passes->items[i]->prepare(scene);
    }
    for (int i = 0; i < passes->count; i++) {
        if (!passes->items[i]->draw_backdrop) continue;
        reset_state();
        passes->items[i]->draw_backdrop(scene);
    }
}

static void draw_layer(const Passes *passes, const Scene *scene, const Layer *layer) {
    gl_set_view(scene, layer);
    for (int i = 0; i < passes->count; i++) {
        if (!passes->items[i]->draw_layer) continue;
        reset_state();
        passes->items[i]->draw_layer(scene, layer);
    }
}

void render_draw(const Scene *scene) {
    if (!ready || scene->width_px <= 0 || scene->height_px <= 0) return;
    Passes passes = gather_passes(scene);
    if (frames_drawn == OPENING_FRAMES) advance_spare_pass();
    gl_set_frame(bloom_begin(scene));
    draw_backdrop(&passes, scene);
    for (int i = 0; i < scene->layer_count; i++) {
        if (scene->layers[i].opacity > 0) draw_layer(&passes, scene, &scene->layers[i]);
    }
    bloom_finish(scene);
    frames_drawn = min_int(frames_drawn + 1, OPENING_FRAMES);
}
