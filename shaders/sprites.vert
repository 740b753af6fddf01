layout(location = 0) in vec4 a_place; // position, radius, angle
layout(location = 1) in float a_tile;
layout(location = 2) in vec4 a_tint;

out vec3 v_point; // from -1 to 1 across the tile; then the tile
out vec4 v_tint;

void main() {
    v_point = vec3(quad_corner(), a_tile);
    v_tint = a_tint;
    gl_Position = to_clip(a_place.xy + turn(quad_corner(), direction(a_place.w)) * a_place.z);
}
