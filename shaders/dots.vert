uniform float u_dot_opacity;

layout(location = 0) in vec3 a_disc;
layout(location = 1) in vec4 a_colour;

out vec3 v_colour;
out vec4 v_place; // position from its centre, radius and opacity

void main() {
    float radius = a_disc.z;
    vec2 corner = quad_corner() * plain_reach(radius);
    v_colour = dappled(a_colour.rgb, a_disc.xy);
    v_place = vec4(corner, radius, a_colour.a * u_dot_opacity * layer_mask_at(to_px(a_disc.xy)));
    gl_Position = to_clip(a_disc.xy + corner);
}
