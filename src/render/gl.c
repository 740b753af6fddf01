#include "render/gl.h"

#include "base/text.h"

#include <GLES2/gl2ext.h>
#include <cglm/cam.h>
#include <emscripten/console.h>
#include <emscripten/html5_webgl.h>

static const char PRELUDE[] = {
#embed "shaders/prelude.glsl" suffix(, 0)
};
static const char COVER_VERT[] = {
#embed "shaders/cover.vert" suffix(, 0)
};

// The prelude's uniform block, laid out by std140.
typedef struct {
    mat4 to_clip;
    Box visible;
    Vec2 window_centre_px;
    float window_radius_px, opacity;
    Vec2 canvas_px, origin_px, anchor;
    float px_per_unit, seconds, cycle;
    i32 quality;
    u32 effects_off;
    float even_light;
} ViewBlock;

constexpr double ANCHOR_UNITS = 1024;
constexpr double CYCLE_SECONDS = 628.318530717958648; // 200 pi

// A program that the driver may still be compiling.
typedef struct {
    const char *name;
    GLuint program, vertex, fragment;
} Order;

constexpr int MOST_ORDERS = 32;

static struct {
    Order orders[MOST_ORDERS];
    int order_count;
    Support support;
    GLuint view_buffer, empty_array;
    Target frame;
} shared;

void gl_start(Support support) {
    shared = (typeof(shared)){.support = support};
    glGenVertexArrays(1, &shared.empty_array);
    glGenBuffers(1, &shared.view_buffer);
    // Every block is bound to 0 at first. Asking a program for its block would wait for the GPU's process.
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, shared.view_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(ViewBlock), nullptr, GL_DYNAMIC_DRAW);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Support gl_support(void) { return shared.support; }

void gl_set_view(const Scene *scene, const Layer *layer) {
    Vec2 canvas = {(float)scene->width_px, (float)scene->height_px};
    Layer whole_canvas = {.px_per_unit = 1, .opacity = 1, .visible.high = canvas};
    if (!layer) layer = &whole_canvas;
    double seconds = fmod(scene->seconds, CYCLE_SECONDS);
    ViewBlock block = {
        .visible = layer->visible,
        .window_centre_px = layer->window_px.centre,
        .window_radius_px = layer->window_px.radius,
        .opacity = layer->opacity,
        .canvas_px = canvas,
        .origin_px = layer->origin_px,
        .anchor = {(float)remainder(layer->focus_x, ANCHOR_UNITS),
                   (float)remainder(layer->focus_y, ANCHOR_UNITS)},
        .px_per_unit = layer->px_per_unit,
        .seconds = (float)seconds,
        .cycle = (float)(seconds / CYCLE_SECONDS),
        .quality = scene->quality,
        .effects_off = scene->effects_off,
        .even_light = layer->even_light,
    };
    Vec2 top_left = vec2_scale(layer->origin_px, -1 / layer->px_per_unit);
    Vec2 bottom_right = vec2_along(top_left, canvas, 1 / layer->px_per_unit);
    glm_ortho(top_left.x, bottom_right.x, bottom_right.y, top_left.y, -1, 1, block.to_clip);
    glBindBuffer(GL_UNIFORM_BUFFER, shared.view_buffer);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, sizeof block, &block);
}

static GLuint compile(GLenum stage, const char *defines, const char *common, const char *source) {
    const char *parts[] = {"#version 300 es\n",  defines,       PRELUDE, "#line 1 1\n",
                           common ? common : "", "#line 1 2\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, nullptr);
    glCompileShader(shader);
    return shader;
}

static void report_failure(const char *name, GLuint program, GLuint vertex, GLuint fragment) {
    // A context is lost a little before the page hears of it, and until then everything fails.
    if (emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context())) return;
    char logs[3][1024] = {};
    glGetShaderInfoLog(vertex, sizeof logs[0], nullptr, logs[0]);
    glGetShaderInfoLog(fragment, sizeof logs[1], nullptr, logs[1]);
    glGetProgramInfoLog(program, sizeof logs[2], nullptr, logs[2]);
    emscripten_console_errorf("The %s shader failed to build.\n%s%s%s", name, logs[0], logs[1], logs[2]);
}

static void tie_uniforms(GLuint program, const ProgramDesc *desc) {
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "u_noise"), NOISE_UNIT);
    for (int unit = 0; unit < COUNT_OF(desc->samplers) && desc->samplers[unit]; unit++) {
        glUniform1i(glGetUniformLocation(program, desc->samplers[unit]), unit);
    }
}

static Order place_order(ProgramDesc desc) {
    GLuint vertex =
        compile(GL_VERTEX_SHADER, "#define VERTEX\n", desc.shared, desc.vertex ? desc.vertex : COVER_VERT);
    const char *output = desc.integers ? "#define FRAGMENT uvec4\n" : "#define FRAGMENT vec4\n";
    GLuint fragment = compile(GL_FRAGMENT_SHADER, output, desc.shared, desc.fragment);
    GLuint program = glCreateProgram();
    glAttachShader(program, vertex);
    glAttachShader(program, fragment);
    glLinkProgram(program);
    return (Order){desc.name, program, vertex, fragment};
}

static Order *find_order(const char *name) {
    for (int i = 0; i < shared.order_count; i++) {
        if (text_equals(shared.orders[i].name, name)) return &shared.orders[i];
    }
    return nullptr;
}

void gl_order_program(ProgramDesc desc) {
    if (find_order(desc.name)) return;
    assert(shared.order_count < MOST_ORDERS);
    shared.orders[shared.order_count++] = place_order(desc);
}

bool gl_order_is_ready(const char *name) {
    const Order *order = find_order(name);
    GLint ready = true;
    if (order && shared.support.parallel_compile)
        glGetProgramiv(order->program, GL_COMPLETION_STATUS_KHR, &ready);
    return ready;
}

static Order take_order(ProgramDesc desc) {
    Order *placed = find_order(desc.name);
    if (!placed) return place_order(desc);
    Order order = *placed;
    *placed = shared.orders[--shared.order_count];
    return order;
}

GLuint gl_program(ProgramDesc desc) {
    Order order = take_order(desc);
    GLint linked = 0;
    glGetProgramiv(order.program, GL_LINK_STATUS, &linked);
    if (linked)
        tie_uniforms(order.program, &desc);
    else
        report_failure(desc.name, order.program, order.vertex, order.fragment);
    glDeleteShader(order.vertex);
    glDeleteShader(order.fragment);
    return order.program;
}

void gl_uniform_colour(GLint location, Colour colour) {
    glUniform4f(location, colour.r / 255.0f, colour.g / 255.0f, colour.b / 255.0f, colour.a / 255.0f);
}

Stream gl_stream(Stream layout) {
    glGenVertexArrays(1, &layout.array);
    glGenBuffers(1, &layout.buffer);
    glBindVertexArray(layout.array);
    for (GLuint i = 0; i < MAX_ATTRIBUTES && layout.attributes[i].size > 0; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, layout.per_vertex ? 0 : 1);
    }
    return layout;
}

void gl_stream_upload(const Stream *stream, const void *items, int count) {
    if (count == 0) return;
    // New storage each time, so that the driver need not wait for the last frame's draws.
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)count * stream->stride), items, GL_STREAM_DRAW);
}

void gl_stream_bind(const Stream *stream, int first) {
    // WebGL2 has no base instance, so the pointers move instead.
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    for (GLuint i = 0; i < MAX_ATTRIBUTES && stream->attributes[i].size > 0; i++) {
        Attribute attribute = stream->attributes[i];
        glVertexAttribPointer(i, attribute.size, attribute.type, attribute.normalised,
                              (GLsizei)stream->stride,
                              (const void *)((size_t)first * stream->stride + attribute.offset));
    }
}

void gl_draw_quads(const Stream *stream, Span span) {
    if (span.first == span.end) return;
    gl_stream_bind(stream, span.first);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, span.end - span.first);
}

void gl_draw_cover(void) {
    glBindVertexArray(shared.empty_array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void gl_draw_bare_quads(int count) {
    glBindVertexArray(shared.empty_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void gl_draw_points(int count) {
    glBindVertexArray(shared.empty_array);
    glDrawArrays(GL_POINTS, 0, count);
}

GLuint gl_texture(TextureDesc desc) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gl_bind_texture(0, texture);
    int levels = desc.mipmaps ? 1 + ilogb(max_int(desc.width, desc.height)) : 1;
    glTexStorage2D(GL_TEXTURE_2D, levels, desc.format ? desc.format : GL_RGBA8, desc.width, desc.height);
    GLint filter = desc.nearest ? GL_NEAREST : GL_LINEAR;
    GLint wrap = desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, desc.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void gl_bind_texture(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

bool gl_target_fit(Target *target, TextureDesc desc) {
    desc.width = max_int(desc.width, 1);
    desc.height = max_int(desc.height, 1);
    if (target->width == desc.width && target->height == desc.height) return false;
    if (target->framebuffer)
        glDeleteTextures(1, &target->texture);
    else
        glGenFramebuffers(1, &target->framebuffer);
    target->texture = gl_texture(desc);
    target->width = desc.width;
    target->height = desc.height;
    gl_bind_texture(0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    return true;
}

void gl_target_use(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void gl_target_clear(const Target *target) {
    gl_target_use(target);
    glClear(GL_COLOR_BUFFER_BIT);
}

void gl_set_frame(Target frame) { shared.frame = frame; }
void gl_use_frame(void) { gl_target_use(&shared.frame); }

void gl_blend(Blend blend) {
    if (blend == BLEND_NONE) {
        glDisable(GL_BLEND);
        return;
    }
    glEnable(GL_BLEND);
    glBlendEquation(blend == BLEND_MAX ? GL_MAX : GL_FUNC_ADD);
    glBlendFunc(GL_ONE, blend == BLEND_OVER ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}
