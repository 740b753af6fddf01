layout(location = 0) in vec3 a_disc;
layout(location = 1) in vec4 a_colour;

out vec2 v_position;
out vec3 v_disc;
out vec4 v_colour;

void main() {
    v_position = quad_around(a_disc.xy, a_disc.z + SHADOW_UNITS + 1.0 + 4.0 / u_px_per_unit);
    v_disc = a_disc;
    v_colour = a_colour;
    gl_Position = to_clip(v_position);
}
