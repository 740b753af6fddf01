// Bakes the tileable noise that every shader may read as `u_noise`.
#include "render/pass.h"

static const char FRAG[] = {
#embed "shaders/noise.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {.name = "noise", .fragment = FRAG};

constexpr int NOISE_PX = 512;

static void start(void) {
    Target noise = {};
    gl_target_fit(&noise, (TextureDesc){NOISE_PX, NOISE_PX, .repeat = true, .mipmaps = true});
    glUseProgram(gl_program(PROGRAM));
    gl_target_use(&noise);
    gl_blend(BLEND_NONE);
    gl_draw_cover();
    gl_bind_texture(NOISE_UNIT, noise.texture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

const Pass NOISE_PASS = {.programs = {&PROGRAM}, .start = start};
