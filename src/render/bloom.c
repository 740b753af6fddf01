#include "render/bloom.h"

static const char BLUR_FRAG[] = {
#embed "shaders/bloom_blur.frag" suffix(, 0)
};
static const char FINISH_FRAG[] = {
#embed "shaders/bloom_finish.frag" suffix(, 0)
};

static const ProgramDesc BLUR = {.name = "blur", .fragment = BLUR_FRAG, .samplers = {"u_source"}};
static const ProgramDesc FINISH = {
    .name = "finish", .fragment = FINISH_FRAG, .samplers = {"u_frame", "u_bloom", "u_surround"}};

constexpr int LEAST_QUALITY = 2;
constexpr int LEVELS = 5; // each half the size of the one before

static struct {
    GLuint blur, finish;
    GLint floor, share;
    Target frame, levels[LEVELS];
} bloom;

void bloom_start(void) {
    bloom = (typeof(bloom)){};
    gl_order_program(BLUR);
    gl_order_program(FINISH);
}

static void take_programs(void) {
    bloom.blur = gl_program(BLUR);
    bloom.finish = gl_program(FINISH);
    bloom.floor = glGetUniformLocation(bloom.blur, "u_floor");
    bloom.share = glGetUniformLocation(bloom.blur, "u_share");
}

static bool blooms(const Scene *scene) {
    return scene->quality >= LEAST_QUALITY && !(scene->effects_off >> EFFECT_GLOW & 1);
}

static Target canvas(const Scene *scene) {
    return (Target){.width = scene->width_px, .height = scene->height_px};
}

Target bloom_begin(const Scene *scene) {
    if (!blooms(scene)) return canvas(scene);
    if (!bloom.blur) take_programs();
    TextureDesc desc = {scene->width_px, scene->height_px,
                        .format = gl_support().half_floats ? GL_RGBA16F : GL_RGBA8};
    gl_target_fit(&bloom.frame, desc);
    for (int i = 0; i < LEVELS; i++) {
        desc.width /= 2;
        desc.height /= 2;
        gl_target_fit(&bloom.levels[i], desc);
    }
    return bloom.frame;
}

static void blur(const Target *from, const Target *into, float floor, float share) {
    gl_target_use(into);
    gl_bind_texture(0, from->texture);
    glUniform1f(bloom.floor, floor);
    glUniform1f(bloom.share, share);
    gl_draw_cover();
}

void bloom_finish(const Scene *scene) {
    if (!blooms(scene)) return;
    glUseProgram(bloom.blur);
    gl_blend(BLEND_NONE);
    blur(&bloom.frame, &bloom.levels[0], 0.08f, 1);
    for (int i = 1; i < LEVELS; i++) blur(&bloom.levels[i - 1], &bloom.levels[i], 0, 1);
    gl_blend(BLEND_OVER);
    for (int i = LEVELS - 1; i > 0; i--) {
        // A running mean that favours the wider levels. A sum would overflow an 8-bit target.
        float wider = (float)(LEVELS - i);
        blur(&bloom.levels[i], &bloom.levels[i - 1], 0, wider / (wider + 0.8f));
    }

    Target screen = canvas(scene);
    gl_target_use(&screen);
    gl_blend(BLEND_NONE);
    glUseProgram(bloom.finish);
    gl_bind_texture(2, bloom.levels[LEVELS - 2].texture);
    gl_bind_texture(1, bloom.levels[0].texture);
    gl_bind_texture(0, bloom.frame.texture);
    gl_draw_cover();
    // Next frame draws into these, which WebGL refuses while a sampler could read them.
    for (int unit = 0; unit < 3; unit++) gl_bind_texture(unit, 0);
}
