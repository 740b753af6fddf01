uniform sampler2D u_picture;
uniform float u_haze_opacity;
uniform float u_solid_sum; // what a full texel holds, if the picture is of raw sums; otherwise 0

const vec4 DOT_MEAN = vec4(0.68, 0.68, 0.68, 0.8); // as in cell_haze.c

in vec2 v_texel, v_position;

void main() {
    vec4 cells = texture(u_picture, v_texel / vec2(textureSize(u_picture, 0)));
    if (u_solid_sum > 0.0) cells *= DOT_MEAN / max(cells.a, u_solid_sum);
    vec3 colour = dappled(cells.rgb / max(cells.a, 0.01), v_position);
    o_colour = vec4(colour, 1) * cells.a * u_haze_opacity * layer_mask();
}
