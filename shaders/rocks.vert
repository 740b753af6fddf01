layout(location = 0) in vec3 a_from;
layout(location = 1) in vec3 a_to;
layout(location = 2) in vec4 a_colour;

out vec2 v_position;
out vec3 v_from, v_to;
out vec4 v_colour;

void main() {
    float radius = 0.5 * distance(a_from.xy, a_to.xy) + max(a_from.z, a_to.z);
    v_position = quad_around(0.5 * (a_from.xy + a_to.xy), radius + SHADOW_UNITS + 1.0 + 4.0 / u_px_per_unit);
    v_from = a_from;
    v_to = a_to;
    v_colour = a_colour;
    gl_Position = to_clip(v_position);
}
