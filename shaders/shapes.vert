layout(location = 0) in vec4 a_place; // position, radius, angle
layout(location = 1) in float a_amount;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in vec2 a_kind; // and variant

out vec4 v_place; // the point in radii, turned with the shape; then the radius, and the amount
out vec4 v_colour;
out vec2 v_kind;

void main() {
    int kind = int(a_kind.x);
    float reach = kind == SHAPE_WALL ? 1e9 : a_place.z * shape_reach(kind) + 2.0 / u_px_per_unit;
    vec2 position = quad_around(a_place.xy, kind == SHAPE_ROCK ? 0.0 : reach);
    v_place = vec4(unturn(position - a_place.xy, direction(a_place.w)) / a_place.z, a_place.z, a_amount);
    v_colour = a_colour;
    v_kind = a_kind;
    gl_Position = to_clip(position);
}
