// Cells too small to draw one by one, from the picture that the view has summed.
#include "render/pass.h"

static const char PLAIN[] = {
#embed "shaders/plain_cell.glsl" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/haze.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/haze.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {
    .name = "haze", .shared = PLAIN, .vertex = VERT, .fragment = FRAG, .samplers = {"u_picture"}};

static struct {
    GLuint program;
    GLint box, extent, opacity;
    Target picture;
} pass;

static bool wanted(const Scene *scene) { return scene->haze.count > 0; }

static void start(void) {
    GLuint program = gl_program(PROGRAM);
    pass = (typeof(pass)){.program = program,
                          .box = glGetUniformLocation(program, "u_box"),
                          .extent = glGetUniformLocation(program, "u_extent"),
                          .opacity = glGetUniformLocation(program, "u_haze_opacity")};
}

// The picture's size changes with nearly every frame, so the texture only grows, in steps.
static int grown(int size, int needed) { return max_int(size, (needed + 255) / 256 * 256); }

static void draw_layer(const Scene *scene, const Layer *layer) {
    Haze haze = layer->haze;
    if (haze.width == 0) return;
    Target *picture = &pass.picture;
    gl_target_fit(picture, (TextureDesc){.width = grown(picture->width, haze.width),
                                         .height = grown(picture->height, haze.height)});
    gl_bind_texture(0, picture->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, haze.width, haze.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    scene->haze.items + haze.first_texel);
    gl_use_frame();
    glUseProgram(pass.program);
    glUniform4f(pass.box, haze.box.low.x, haze.box.low.y, haze.box.high.x, haze.box.high.y);
    glUniform2f(pass.extent, (float)haze.width, (float)haze.height);
    glUniform1f(pass.opacity, haze.opacity);
    gl_draw_cover();
}

const Pass HAZE_PASS = {.wanted = wanted, .programs = {&PROGRAM}, .start = start, .draw_layer = draw_layer};
