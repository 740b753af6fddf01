// Organisms, from back to front: cilia, flagella and threads, skins, and the organs that show through them.
// Each body's cells are first summed into its tile of an atlas, of which its skin is a contour.
#include "render/pass.h"

static const char SKIN_SHARED[] = {
#embed "shaders/skins.glsl" suffix(, 0)
};
static const char BLOT_VERT[] = {
#embed "shaders/blots.vert" suffix(, 0)
};
static const char BLOT_FRAG[] = {
#embed "shaders/blots.frag" suffix(, 0)
};
static const char SKIN_VERT[] = {
#embed "shaders/skins.vert" suffix(, 0)
};
static const char SKIN_FRAG[] = {
#embed "shaders/skins.frag" suffix(, 0)
};
static const char LIMBS[] = {
#embed "shaders/limbs.glsl" suffix(, 0)
};
static const char STRAND_VERT[] = {
#embed "shaders/strands.vert" suffix(, 0)
};
static const char STRAND_FRAG[] = {
#embed "shaders/strands.frag" suffix(, 0)
};
static const char ORGAN_VERT[] = {
#embed "shaders/organs.vert" suffix(, 0)
};
static const char ORGAN_FRAG[] = {
#embed "shaders/organs.frag" suffix(, 0)
};
static const ProgramDesc BLOT_PROGRAM = {"blots", SKIN_SHARED, BLOT_VERT, .fragment = BLOT_FRAG};
static const ProgramDesc SKIN_PROGRAM = {"skins", SKIN_SHARED, SKIN_VERT, SKIN_FRAG, .samplers = {"u_atlas"}};
static const ProgramDesc STRAND_PROGRAM = {"strands", LIMBS, STRAND_VERT, .fragment = STRAND_FRAG};
static const ProgramDesc ORGAN_PROGRAM = {"organs", LIMBS, ORGAN_VERT, .fragment = ORGAN_FRAG};

constexpr int LEAST_ROWS = 256; // of the atlas, which doubles as it needs

static struct {
    GLuint blot, skin, strand, organ;
    GLint atlas_size, skin_lively, organ_lively, mesh;
    Stream blots, skins, cilia, strands, organs;
    Target atlas;
} pass;

static bool wanted(const Scene *scene) { return scene->skins.count > 0 || scene->strands.count > 0; }

static void start_streams(void) {
    pass.blots = gl_stream((Stream){
        .stride = sizeof(Blot),
        .attributes = {{3, GL_FLOAT, false, offsetof(Blot, centre)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(Blot, colour)},
                       {4, GL_UNSIGNED_SHORT, false, offsetof(Blot, tile)}},
    });
    pass.skins = gl_stream((Stream){
        .stride = sizeof(Skin),
        .attributes = {{4, GL_FLOAT, false, offsetof(Skin, position)},
                       {4, GL_FLOAT, false, offsetof(Skin, box)},
                       {4, GL_UNSIGNED_SHORT, false, offsetof(Skin, tile)},
                       {2, GL_FLOAT, false, offsetof(Skin, seed)}},
    });
    Stream limbs = {
        .stride = sizeof(Limb),
        .attributes = {{4, GL_FLOAT, false, offsetof(Limb, position)},
                       {2, GL_FLOAT, false, offsetof(Limb, aim)},
                       {4, GL_FLOAT, false, offsetof(Limb, size)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(Limb, colour)},
                       {2, GL_UNSIGNED_BYTE, false, offsetof(Limb, kind)}},
    };
    pass.cilia = gl_stream(limbs);
    pass.strands = gl_stream(limbs);
    pass.organs = gl_stream(limbs);
}

static void start(void) {
    pass = (typeof(pass)){.blot = gl_program(BLOT_PROGRAM),
                          .skin = gl_program(SKIN_PROGRAM),
                          .strand = gl_program(STRAND_PROGRAM),
                          .organ = gl_program(ORGAN_PROGRAM)};
    pass.atlas_size = glGetUniformLocation(pass.blot, "u_atlas_size");
    pass.skin_lively = glGetUniformLocation(pass.skin, "u_lively");
    pass.organ_lively = glGetUniformLocation(pass.organ, "u_lively");
    pass.mesh = glGetUniformLocation(pass.strand, "u_mesh");
    start_streams();
}

static void prepare(const Scene *scene) {
    gl_stream_upload(&pass.blots, scene->blots.items, scene->blots.count);
    gl_stream_upload(&pass.skins, scene->skins.items, scene->skins.count);
    gl_stream_upload(&pass.cilia, scene->cilia.items, scene->cilia.count);
    gl_stream_upload(&pass.strands, scene->strands.items, scene->strands.count);
    gl_stream_upload(&pass.organs, scene->organs.items, scene->organs.count);
}

static void sum_cells(const Layer *layer) {
    int rows = max_int(pass.atlas.height, LEAST_ROWS);
    while (rows < layer->skin_rows) rows *= 2;
    gl_target_fit(&pass.atlas, (TextureDesc){SKIN_ATLAS_TEXELS, rows,
                                             .format = gl_support().half_floats ? GL_RGBA16F : GL_RGBA8});
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, SKIN_ATLAS_TEXELS, layer->skin_rows);
    gl_target_clear(&pass.atlas);
    glDisable(GL_SCISSOR_TEST);
    gl_blend(BLEND_ADD);
    glUseProgram(pass.blot);
    glUniform2f(pass.atlas_size, SKIN_ATLAS_TEXELS, (float)rows);
    gl_draw_quads(&pass.blots, layer->blots);
    gl_use_frame();
    gl_blend(BLEND_OVER);
}

// Each limb is one strip of `hairs`, which a repeated vertex at each end keeps apart.
static void draw_strands(const Stream *stream, Span span, int hairs, int segments) {
    if (span.first == span.end) return;
    glUniform2i(pass.mesh, hairs, segments);
    gl_stream_bind(stream, span.first);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, hairs * (2 * segments + 4), span.end - span.first);
}

static void draw_layer(const Scene *scene, const Layer *layer) {
    if (layer->skin_rows > 0) sum_cells(layer);
    float px = layer->px_per_unit * (scene->quality > 0 ? 1 : 0.6f), lively = scene->calm ? 0 : 1;
    glUseProgram(pass.strand);
    draw_strands(&pass.cilia, layer->cilia, clamp_int((int)(px / 1.4f), 2, 5),
                 clamp_int((int)(px / 2), 1, 8));
    draw_strands(&pass.strands, layer->strands, 1, clamp_int((int)(8 * px), 12, 96));
    gl_bind_texture(0, pass.atlas.texture);
    glUseProgram(pass.skin);
    glUniform1f(pass.skin_lively, lively);
    gl_draw_quads(&pass.skins, layer->skins);
    glUseProgram(pass.organ);
    glUniform1f(pass.organ_lively, lively);
    gl_draw_quads(&pass.organs, layer->organs);
}

const Pass ORGANISMS_PASS = {.wanted = wanted,
                             .programs = {&BLOT_PROGRAM, &SKIN_PROGRAM, &STRAND_PROGRAM, &ORGAN_PROGRAM},
                             .start = start,
                             .prepare = prepare,
                             .draw_layer = draw_layer};
