// Goes before every shader, with VERTEX or FRAGMENT defined. Colours are premultiplied.
precision highp float;
precision highp int;
precision highp sampler2D;

const float PI = 3.14159265;
const float TAU = 2.0 * PI;

// Positions are in the layer's units from its focus. Pixels count from the canvas's top left.
layout(std140) uniform View {
    mat4 u_to_clip;
    vec4 u_visible; // the least and the greatest position that can show
    vec2 u_window_centre_px;
    float u_window_radius_px;
    float u_opacity;
    vec2 u_canvas_px;
    vec2 u_origin_px;
    float u_px_per_unit;
    float u_seconds; // wraps at 200 pi, so sin(u_seconds * k) never jumps if k has at most two decimals
    float u_cycle;   // the same time from 0 to 1: a whole multiple of it scrolls a tile without a jump
    int u_quality;
    uint u_effects_off;
};

// Tiles. Red and green are clouds around 0.5. Blue is 0 along the walls of a foam. Alpha is a distance
// field of scattered grains, above 0.5 inside them.
uniform sampler2D u_noise;

float saturate(float value) { return clamp(value, 0.0, 1.0); }
float square(float value) { return value * value; }
float bell(float value) { return exp(-value * value); }
float luminance(vec3 colour) { return dot(colour, vec3(0.3, 0.55, 0.15)); }
vec2 direction(float angle) { return vec2(cos(angle), sin(angle)); }
vec2 perp(vec2 v) { return vec2(-v.y, v.x); }

// `v` turned by the angle of the unit vector `by`, and turned back.
vec2 turn(vec2 v, vec2 by) { return v.x * by + v.y * perp(by); }
vec2 unturn(vec2 v, vec2 by) { return vec2(dot(v, by), dot(v, perp(by))); }

// 1 at `from` and below, 0 at `to` and above.
float fade(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }

// Three numbers from 0 to 1 for each whole-numbered point, the same on every GPU.
vec3 hash3(vec3 point) {
    uvec3 bits = uvec3(ivec3(point));
    uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u ^ bits.z * 0xc2b2ae3du;
    mixed = (mixed ^ mixed >> 16) * 0x7feb352du;
    mixed = (mixed ^ mixed >> 15) * 0x846ca68bu;
    return vec3(uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023u) / 1024.0;
}

vec2 to_px(vec2 position) { return u_origin_px + position * u_px_per_unit; }

// How much of the layer shows at a pixel: its opacity, within its window. Multiply every colour by it.
float layer_mask_at(vec2 px) {
    if (u_window_radius_px <= 0.0) return u_opacity;
    return u_opacity * fade(0.88, 1.0, distance(px, u_window_centre_px) / u_window_radius_px);
}

#ifdef VERTEX
vec4 to_clip(vec2 position) { return u_to_clip * vec4(position, 0, 1); }

// -1 or 1 on each axis.
vec2 quad_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }

// This corner of the square around a disc, cut down to what can show, so that a huge one stays exact.
vec2 quad_around(vec2 centre, float reach) {
    return clamp(centre + quad_corner() * reach, u_visible.xy, u_visible.zw);
}
#else
layout(location = 0) out FRAGMENT o_colour; // FRAGMENT is the type that the target takes

// These two hold only while drawing into a target of the canvas's size, such as the frame.
vec2 pixel() { return vec2(gl_FragCoord.x, u_canvas_px.y - gl_FragCoord.y); }
float layer_mask() { return layer_mask_at(pixel()); }
#endif
