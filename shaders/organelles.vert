layout(location = 0) in vec4 a_ends;
layout(location = 1) in float a_half_width;

out vec2 v_point;
out vec4 v_ends;
out float v_half_width;

void main() {
    v_ends = a_ends;
    v_half_width = max(a_half_width, 0.022); // any thinner, and it would be lost in a small cell
    v_point = (a_ends.xy + a_ends.zw) * 0.5 +
              quad_corner() * (abs(a_ends.zw - a_ends.xy) * 0.5 + 2.0 * v_half_width);
    gl_Position = vec4(v_point, 0, 1);
}
