// One quad over the whole target.
out vec2 v_uv;

void main() {
    v_uv = quad_corner() * 0.5 + 0.5;
    gl_Position = vec4(quad_corner(), 0, 1);
}
