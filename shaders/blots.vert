uniform vec2 u_atlas_size;

layout(location = 0) in vec3 a_disc;
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec4 a_tile;

out vec2 v_offset; // in reaches
out vec3 v_colour;

void main() {
    vec2 corner = clamp(a_disc.xy + quad_corner() * a_disc.z, a_tile.xy, a_tile.zw);
    v_offset = (corner - a_disc.xy) / a_disc.z;
    v_colour = a_colour.rgb / max(dot(a_colour.rgb, vec3(1)), 1e-3);
    gl_Position = vec4(corner / u_atlas_size * 2.0 - 1.0, 0, 1);
}
