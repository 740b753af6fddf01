// Cells a few pixels wide, as plain discs.
#include "render/pass.h"

static const char PLAIN[] = {
#embed "shaders/plain_cell.glsl" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/dots.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/dots.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {.name = "dots", .shared = PLAIN, .vertex = VERT, .fragment = FRAG};

static struct {
    GLuint program;
    Stream dots;
} pass;

static bool wanted(const Scene *scene) { return scene->dots.count > 0; }

static void start(void) {
    pass.program = gl_program(PROGRAM);
    pass.dots = gl_stream((Stream){
        .stride = sizeof(CellDot),
        .attributes = {{3, GL_FLOAT, false, offsetof(CellDot, position)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(CellDot, colour)}},
    });
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.dots, scene->dots.items, scene->dots.count);
}

static void draw_layer(const Scene *, const Layer *layer) {
    if (layer->dots.first == layer->dots.end) return;
    glUseProgram(pass.program);
    glUniform1f(glGetUniformLocation(pass.program, "u_dot_opacity"), 1 - square(layer->haze.opacity));
    gl_draw_quads(&pass.dots, layer->dots);
}

const Pass DOTS_PASS = {
    .wanted = wanted, .programs = {&PROGRAM}, .start = start, .prepare = prepare, .draw_layer = draw_layer};
