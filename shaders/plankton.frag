in vec3 v_speck;

void main() {
    vec2 offset = gl_PointCoord - 0.5;
    o_colour = vec4(v_speck.xy * max(1.0 - v_speck.z * dot(offset, offset), 0.0), 0, 0);
}
