// Cells a few pixels wide, as plain discs.
#include "render/dots.h"

#include "render/pass.h"

static const char PLAIN[] = {
#embed "shaders/dot.glsl" suffix(, )
#embed "shaders/plain_cell.glsl" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/dots.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/dots.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {
    .name = "dots", .shared = PLAIN, .vertex = VERT, .fragment = FRAG, .samplers = {"u_tints"}};

static struct {
    GLuint program;
    Stream dots;
    GLuint tints;
    int tint_lines;
} pass;

static bool wanted(const Scene *scene) { return scene->dots.count > 0; }

static void start(void) {
    pass = (typeof(pass)){.program = gl_program(PROGRAM)};
    pass.dots = gl_stream((Stream){
        .stride = sizeof(CellDot),
        .attributes = {{2, GL_UNSIGNED_SHORT, false, offsetof(CellDot, id)},
                       {4, GL_UNSIGNED_BYTE, false, offsetof(CellDot, kind_and_speed)},
                       {4, GL_UNSIGNED_BYTE, false, offsetof(CellDot, age)},
                       {2, GL_UNSIGNED_SHORT, false, offsetof(CellDot, x)}},
    });
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.dots, scene->dots.items, scene->dots.count);
    int lines = (scene->tints.count + TINTS_PER_LINE - 1) / TINTS_PER_LINE;
    if (lines > pass.tint_lines) {
        if (pass.tints) glDeleteTextures(1, &pass.tints);
        pass.tints = gl_texture((TextureDesc){TINTS_PER_LINE, lines, .format = GL_RGBA32F, .nearest = true});
        pass.tint_lines = lines;
    }
    gl_bind_texture(0, pass.tints);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TINTS_PER_LINE, lines, GL_RGBA, GL_FLOAT, scene->tints.items);
}

void dots_draw(GLuint program, const Layer *layer) {
    Box box = layer->dot_box;
    gl_bind_texture(0, pass.tints);
    glUniform1iv(glGetUniformLocation(program, "u_tables"), TABLE_COUNT, layer->dot_tables);
    glUniform4f(glGetUniformLocation(program, "u_dot_box"), box.low.x, box.low.y, box.high.x, box.high.y);
    glUniform1f(glGetUniformLocation(program, "u_dot_veil"), layer->dot_veil);
    gl_draw_quads(&pass.dots, layer->dots);
}

static void draw_layer(const Scene *, const Layer *layer) {
    if (layer->dots.first == layer->dots.end || layer->haze.opacity == 1) return;
    glUseProgram(pass.program);
    glUniform1f(glGetUniformLocation(pass.program, "u_dot_opacity"), 1 - square(layer->haze.opacity));
    dots_draw(pass.program, layer);
}

const Pass DOTS_PASS = {
    .wanted = wanted, .programs = {&PROGRAM}, .start = start, .prepare = prepare, .draw_layer = draw_layer};
