uniform float u_dot_opacity;

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_look; // colour and radius

out vec3 v_colour;
out vec4 v_place; // position from its centre, radius and opacity

void main() {
    float radius = a_look.w * (255.0 / 128.0);
    vec2 corner = quad_corner() * plain_reach(radius);
    v_colour = dappled(a_look.rgb, a_position);
    v_place = vec4(corner, radius, u_dot_opacity * layer_mask_at(to_px(a_position)));
    gl_Position = to_clip(a_position + corner);
}
