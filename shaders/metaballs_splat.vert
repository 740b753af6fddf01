// One quad for each ball, out to its reach.
layout(location = 0) in vec2 a_position;
layout(location = 1) in float a_radius;
layout(location = 2) in vec4 a_colour;

out vec2 v_offset; // in radii
out vec3 v_colour;

// A smaller ball would fall between the field's texels and flicker, so it is drawn this big, and dimmer.
const float LEAST_RADIUS_PX = 2.5;

void main() {
    float radius = max(a_radius, LEAST_RADIUS_PX / u_px_per_unit);
    vec2 corner = quad_around(a_position, radius * REACH);
    v_offset = (corner - a_position) / radius;
    v_colour = a_colour.rgb * a_colour.a * a_radius / radius;
    gl_Position = to_clip(corner);
}
