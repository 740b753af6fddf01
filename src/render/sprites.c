// Wild microbes, from the atlas of species, drawn as light.
#include "render/atlas.h"
#include "render/pass.h"
#include "render/png.h"

static const char VERT[] = {
#embed "shaders/sprites.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/sprites.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {
    .name = "sprites", .vertex = VERT, .fragment = FRAG, .samplers = {"u_atlas"}};

static struct {
    GLuint program, atlas;
    Stream sprites;
} pass;

static bool wanted(const Scene *scene) { return scene->sprites.count > 0; }

static void start(void) {
    pass.program = gl_program(PROGRAM);
    pass.atlas = png_texture(ATLAS_PNG, ATLAS_PNG_BYTES);
    pass.sprites = gl_stream((Stream){
        .stride = sizeof(Sprite),
        .attributes = {{4, GL_FLOAT, false, offsetof(Sprite, position)},
                       {1, GL_UNSIGNED_SHORT, false, offsetof(Sprite, tile)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(Sprite, tint)}},
    });
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.sprites, scene->sprites.items, scene->sprites.count);
}

static void draw_layer(const Scene *, const Layer *layer) {
    glUseProgram(pass.program);
    gl_bind_texture(0, pass.atlas);
    gl_draw_quads(&pass.sprites, layer->sprites);
}

const Pass SPRITES_PASS = {
    .wanted = wanted, .programs = {&PROGRAM}, .start = start, .prepare = prepare, .draw_layer = draw_layer};
