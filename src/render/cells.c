// Cells in full: one instanced quad each, cut out and lit by the fragment shader.
#include "render/organelles.h"
#include "render/pass.h"

static const char PLAIN[] = {
#embed "shaders/plain_cell.glsl" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/cells.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/cell_outline.glsl" suffix(, )
#embed "shaders/cell_cytoplasm.glsl" suffix(, )
#embed "shaders/cell_nucleus.glsl" suffix(, )
#embed "shaders/cell_interior.glsl" suffix(, )
#embed "shaders/cells.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {
    .name = "cells", .shared = PLAIN, .vertex = VERT, .fragment = FRAG, .samplers = {"u_organelles"}};

static struct {
    GLuint program;
    GLint detail, has_organelles;
    Stream sprites;
} pass;

static bool wanted(const Scene *scene) { return scene->cells.count > 0; }

static void start(void) {
    pass.program = gl_program(PROGRAM);
    pass.detail = glGetUniformLocation(pass.program, "u_detail");
    pass.has_organelles = glGetUniformLocation(pass.program, "u_has_organelles");
    pass.sprites = gl_stream((Stream){
        .stride = sizeof(CellSprite),
        .attributes = {{4, GL_FLOAT, false, offsetof(CellSprite, position)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(CellSprite, colour)},
                       {4, GL_UNSIGNED_SHORT, true, offsetof(CellSprite, angle)},
                       {4, GL_SHORT, true, offsetof(CellSprite, motion_x)},
                       {3, GL_UNSIGNED_BYTE, false, offsetof(CellSprite, form)},
                       {4, GL_SHORT, true, offsetof(CellSprite, walls[0])},
                       {4, GL_SHORT, true, offsetof(CellSprite, walls[2])},
                       {4, GL_SHORT, true, offsetof(CellSprite, walls[4])}},
    });
    organelles_start();
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.sprites, scene->cells.items, scene->cells.count);
}

static void draw_layer(const Scene *scene, const Layer *layer) {
    if (layer->cells.first == layer->cells.end) return;
    GLuint organelles = organelles_texture(scene, layer);
    gl_use_frame();
    gl_blend(BLEND_OVER);
    gl_bind_texture(0, organelles);
    glUseProgram(pass.program);
    glUniform1f(pass.detail, layer->detail);
    glUniform1f(pass.has_organelles, organelles ? 1 : 0);
    gl_draw_quads(&pass.sprites, layer->cells);
}

const Pass CELLS_PASS = {.wanted = wanted,
                         .programs = {&PROGRAM, &ORGANELLES_PROGRAM},
                         .start = start,
                         .prepare = prepare,
                         .draw_layer = draw_layer};
