// One quad for each body. The fields are those of Skin in scene.h.
layout(location = 0) in vec4 a_pose;
layout(location = 1) in vec4 a_box;
layout(location = 2) in vec4 a_tile;
layout(location = 3) in vec2 a_self;

out vec4 v_point; // in the body's own frame, and in the atlas's texels
out vec4 v_scale; // texels to a unit, units to a pixel, seed and opacity
out vec2 v_lamp;  // toward the light, in the body's own frame

void main() {
    vec2 share = quad_corner() * 0.5 + 0.5, place = mix(a_box.xy, a_box.zw, share);
    v_point = vec4(place, mix(a_tile.xy, a_tile.zw, share));
    v_scale =
        vec4((a_tile.z - a_tile.x) / (a_box.z - a_box.x), 1.0 / (u_px_per_unit * length(a_pose.zw)), a_self);
    v_lamp = unturn(vec2(-0.55, -0.83), normalize(a_pose.zw));
    gl_Position = to_clip(a_pose.xy + turn(place, a_pose.zw));
}
