in vec2 v_point;
in vec4 v_ends;
in float v_half_width;

void main() {
    vec2 edge = v_ends.zw - v_ends.xy, from = v_point - v_ends.xy;
    float away = length(from - edge * saturate(dot(from, edge) / max(dot(edge, edge), 1e-9)));
    o_colour = vec4(1.0 - 0.5 * away / v_half_width);
}
