// Every round thing that is not a cell or a rock: on the ground under the cells, and as marks over them.
#include "render/pass.h"

static const char VERT[] = {
#embed "shaders/shapes.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/shape_places.glsl" suffix(, )
#embed "shaders/shapes.frag" suffix(, 0)
};
static const char KINDS[] = {
#embed "shaders/shape_kinds.glsl" suffix(, 0)
};
static const ProgramDesc PROGRAM = {.name = "shapes", .shared = KINDS, .vertex = VERT, .fragment = FRAG};

static struct {
    GLuint program;
    Stream ground, marks;
} pass;

static void start(void) {
    pass.program = gl_program(PROGRAM);
    Stream layout = {
        .stride = sizeof(Shape),
        .attributes = {{4, GL_FLOAT, false, offsetof(Shape, position)},
                       {1, GL_FLOAT, false, offsetof(Shape, amount)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(Shape, colour)},
                       {2, GL_UNSIGNED_BYTE, false, offsetof(Shape, kind)}},
    };
    pass.ground = gl_stream(layout);
    pass.marks = gl_stream(layout);
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.ground, scene->ground.items, scene->ground.count);
    gl_stream_upload(&pass.marks, scene->marks.items, scene->marks.count);
}

static void draw_ground(const Scene *, const Layer *layer) {
    glUseProgram(pass.program);
    gl_draw_quads(&pass.ground, layer->ground);
}

static void draw_marks(const Scene *, const Layer *layer) {
    glUseProgram(pass.program);
    gl_draw_quads(&pass.marks, layer->marks);
}

const Pass GROUND_PASS = {
    .programs = {&PROGRAM}, .start = start, .prepare = prepare, .draw_layer = draw_ground};
const Pass MARKS_PASS = {.draw_layer = draw_marks};
