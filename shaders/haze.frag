uniform sampler2D u_picture;
uniform float u_haze_opacity;

in vec2 v_texel;

void main() {
    o_colour = texture(u_picture, v_texel / vec2(textureSize(u_picture, 0))) * u_haze_opacity * layer_mask();
}
