uniform float u_dot_opacity;

out vec3 v_colour;
out vec4 v_place; // position from its centre, radius and opacity

void main() {
    float radius = dot_radius();
    vec2 centre = dot_position(), corner = radius > 0.0 ? quad_corner() * plain_reach(radius) : vec2(0);
    vec4 colour = dot_colour();
    v_colour = dappled(colour.rgb, centre);
    v_place = vec4(corner, radius, colour.a * u_dot_opacity * layer_mask_at(to_px(centre)));
    gl_Position = to_clip(centre + corner);
}
