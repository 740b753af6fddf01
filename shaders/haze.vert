uniform vec4 u_box;
uniform vec2 u_extent; // the texels in use, from the picture's corner

out vec2 v_texel, v_position;

void main() {
    // From centre to centre of the outermost texels, because what lies beyond them is stale.
    v_texel = mix(vec2(0.5), u_extent - 0.5, quad_corner() * 0.5 + 0.5);
    v_position = mix(u_box.xy, u_box.zw, v_texel / u_extent);
    gl_Position = to_clip(v_position);
}
