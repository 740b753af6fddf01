layout(location = 0) in vec4 a_place; // position, and the way out to one side
layout(location = 1) in vec3 a_rung;  // side, half width, distance along the pattern
layout(location = 2) in vec3 a_ends;  // distance from the start and from the end; style
layout(location = 3) in vec4 a_colour;

out vec4 v_rung; // distance across, half width, distance along the pattern, reach across
out vec3 v_ends;
out vec4 v_colour;

void main() {
    float reach = a_rung.y * (int(a_ends.z) == RIBBON_LINE ? 2.0 : 1.25) + 4.0 / u_px_per_unit;
    v_rung = vec4(a_rung.x * reach, max(a_rung.y, 1e-6), a_rung.z, reach);
    v_ends = a_ends;
    v_colour = a_colour;
    gl_Position = to_clip(a_place.xy + a_place.zw * v_rung.x);
}
