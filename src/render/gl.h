// What the passes share: programs, instance buffers, textures and targets, over WebGL2.
//
// Nothing here frees an object. They last as long as the context, and after a loss every pass starts again
// and overwrites its handles. Colours are premultiplied throughout, so an alpha of 0 adds light.
#pragma once

#include "view/scene.h"

#include <GLES3/gl3.h>

// Every shader is compiled after shaders/prelude.glsl, which lists the uniforms and helpers that it may use.
// A source is a C string: static const char VERT[] = {
// #embed "shaders/name.vert" suffix(, 0)
// };
typedef struct {
    const char *name;        // for the message if it fails to compile
    const char *shared;      // optional: goes before both stages
    const char *vertex;      // null for one quad over the whole target, which passes `v_uv`, 0 to 1, y up
    const char *fragment;    // writes `o_colour`, or its own outputs from location 1 on
    const char *samplers[4]; // uniforms, tied in this order to texture units 0 and up
    bool integers;           // `o_colour` is a uvec4, for a target of integers
} ProgramDesc;

// Ordering a program is optional. It lets the driver compile in the background, until gl_program asks for
// the one of that name.
void gl_order_program(ProgramDesc desc);
// Whether gl_program is worth calling now: false only while the driver says that it is still compiling.
[[nodiscard]] bool gl_order_is_ready(const char *name);
[[nodiscard]] GLuint gl_program(ProgramDesc desc);
void gl_uniform_colour(GLint location, Colour colour); // a vec4, with straight alpha

// Always a float, vec2, vec3 or vec4 in the shader. Its location is its place in the list.
typedef struct {
    int size; // components; 0 ends the list
    GLenum type;
    bool normalised;
    size_t offset;
} Attribute;

constexpr int MAX_ATTRIBUTES = 8;

// A buffer of structs, refilled each frame.
typedef struct {
    size_t stride;
    Attribute attributes[MAX_ATTRIBUTES];
    bool per_vertex; // each struct is a vertex, not an instance
    GLuint array, buffer;
} Stream;

// Gives `layout`, in which the caller has set the fields above `array`, its GL objects.
[[nodiscard]] Stream gl_stream(Stream layout);
void gl_stream_upload(const Stream *stream, const void *items, int count);
void gl_stream_bind(const Stream *stream, int first); // so that drawing starts at that item

// Draws a quad for each item in `span`. The vertex shader asks quad_corner() which corner it is.
void gl_draw_quads(const Stream *stream, Span span);

// Draws one quad, for a program that has no attributes.
void gl_draw_cover(void);

// Draws quads that have no attributes: the vertex shader goes by gl_InstanceID.
void gl_draw_bare_quads(int count);

// Draws points that have no attributes: the vertex shader goes by gl_VertexID.
void gl_draw_points(int count);

typedef struct {
    int width, height;
    GLenum format; // sized; 0 for GL_RGBA8
    bool nearest, repeat, mipmaps;
} TextureDesc;

// A new texture of zeros, left bound.
[[nodiscard]] GLuint gl_texture(TextureDesc desc);
void gl_bind_texture(int unit, GLuint texture);

// A texture that can be drawn into.
typedef struct {
    GLuint framebuffer, texture;
    int width, height;
} Target;

// Makes `target` match `desc`, and returns whether that took a new, empty texture. A pass's `start` must
// zero its targets, whose handles died with the old context.
bool gl_target_fit(Target *target, TextureDesc desc);

// Draws into `target` from now on, over all of it.
void gl_target_use(const Target *target);
void gl_target_clear(const Target *target); // and uses it

// The picture that the passes build up. One that has used a target of its own comes back with gl_use_frame.
void gl_set_frame(Target frame);
void gl_use_frame(void);

// Which float formats can be drawn into on this device, and how it compiles.
typedef struct {
    bool half_floats;      // GL_R16F to GL_RGBA16F, which can also be blended and filtered
    bool floats;           // GL_R32F to GL_RGBA32F, which cannot
    bool parallel_compile; // it can be asked whether a program is ready, without waiting for it
} Support;

[[nodiscard]] Support gl_support(void);

typedef enum { BLEND_OVER, BLEND_ADD, BLEND_MAX, BLEND_NONE } Blend;
void gl_blend(Blend blend);

// Sets the prelude's uniforms. With no layer, a unit is a pixel from the canvas's top left.
void gl_set_view(const Scene *scene, const Layer *layer);

// The texture unit of the prelude's `u_noise`.
constexpr int NOISE_UNIT = 7;

// Builds the shared objects in a new or restored context.
void gl_start(Support support);
