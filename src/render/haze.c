// Cells too small to draw one by one, as a picture that the view has summed, or that is summed here from
// dots.
#include "render/dots.h"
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

static const char DOT[] = {
#embed "shaders/dot.glsl" suffix(, 0)
};
static const char SUM_VERT[] = {
#embed "shaders/haze_sum.vert" suffix(, 0)
};
static const char SUM_FRAG[] = {
#embed "shaders/haze_sum.frag" suffix(, 0)
};
static const ProgramDesc SUM_PROGRAM = {
    .name = "haze sum", .shared = DOT, .vertex = SUM_VERT, .fragment = SUM_FRAG, .samplers = {"u_tints"}};

constexpr float SOLID_SUM = 0.5f; // what a full texel sums to, which leaves room in an 8-bit target

static struct {
    GLuint program, sum;
    Target picture, sums;
} pass;

static bool wanted(const Scene *scene) {
    bool any = false;
    for (int i = 0; i < scene->layer_count; i++) any |= scene->layers[i].haze.width > 0;
    return any;
}

static void start(void) {
    pass = (typeof(pass)){.program = gl_program(PROGRAM), .sum = gl_program(SUM_PROGRAM)};
}

// The picture's size changes with nearly every frame, so a texture only grows, in steps.
static int grown(int size, int needed) { return max_int(size, (needed + 255) / 256 * 256); }

static void fit(Target *target, Haze haze, GLenum format) {
    gl_target_fit(target, (TextureDesc){grown(target->width, haze.width), grown(target->height, haze.height),
                                        .format = format});
}

static void use(GLuint program, Haze haze) {
    Box box = haze.box;
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "u_box"), box.low.x, box.low.y, box.high.x, box.high.y);
    glUniform2f(glGetUniformLocation(program, "u_extent"), (float)haze.width, (float)haze.height);
}

static void upload(const Scene *scene, Haze haze) {
    fit(&pass.picture, haze, GL_RGBA8);
    gl_bind_texture(0, pass.picture.texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, haze.width, haze.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    scene->haze.items + haze.first_texel);
}

static void sum_dots(const Layer *layer) {
    Haze haze = layer->haze;
    float texel = (haze.box.high.x - haze.box.low.x) / (float)haze.width;
    fit(&pass.sums, haze, gl_support().half_floats ? GL_RGBA16F : GL_RGBA8);
    gl_target_clear(&pass.sums);
    glViewport(0, 0, haze.width, haze.height);
    gl_blend(BLEND_ADD);
    use(pass.sum, haze);
    glUniform1f(glGetUniformLocation(pass.sum, "u_weight"),
                SOLID_SUM * PI / (HAZE_SOLID_COVER * square(texel)));
    dots_draw(pass.sum, layer);
    gl_blend(BLEND_OVER);
    gl_bind_texture(0, pass.sums.texture);
}

static void draw_layer(const Scene *scene, const Layer *layer) {
    Haze haze = layer->haze;
    if (haze.width == 0 || (haze.of_dots && layer->dots.first == layer->dots.end)) return;
    if (haze.of_dots) {
        sum_dots(layer);
    } else {
        upload(scene, haze);
    }
    gl_use_frame();
    use(pass.program, haze);
    glUniform1f(glGetUniformLocation(pass.program, "u_haze_opacity"), haze.opacity);
    glUniform1f(glGetUniformLocation(pass.program, "u_solid_sum"), haze.of_dots ? SOLID_SUM : 0);
    gl_draw_cover();
}

const Pass HAZE_PASS = {
    .wanted = wanted, .programs = {&PROGRAM, &SUM_PROGRAM}, .start = start, .draw_layer = draw_layer};
