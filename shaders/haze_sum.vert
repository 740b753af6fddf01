// Shares a dot's light between the four texels of a haze that are nearest to it.
uniform vec4 u_box;
uniform vec2 u_extent;  // in texels
uniform float u_weight; // of a dot with a radius of 1

out vec2 v_offset;
out vec4 v_light;

void main() {
    v_offset = quad_corner();
    v_light = dot_colour() * square(dot_radius()) * u_weight;
    vec2 place = (dot_position() - u_box.xy) / (u_box.zw - u_box.xy) + v_offset / u_extent;
    gl_Position = vec4(2.0 * place - 1.0, 0, 1);
}
