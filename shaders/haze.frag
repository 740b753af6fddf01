uniform sampler2D u_picture;
uniform float u_haze_opacity;

in vec2 v_texel, v_position;

void main() {
    vec4 cells = texture(u_picture, v_texel / vec2(textureSize(u_picture, 0)));
    vec3 colour = dappled(cells.rgb / max(cells.a, 0.01), v_position);
    o_colour = vec4(colour, 1) * cells.a * u_haze_opacity * layer_mask();
}
