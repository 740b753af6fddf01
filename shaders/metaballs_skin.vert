// One quad for each run of tiles that some ball reaches.
layout(location = 0) in vec4 a_box_px; // left, top, right, bottom

out vec2 v_uv;

void main() {
    vec2 share = mix(a_box_px.xy, a_box_px.zw, quad_corner() * 0.5 + 0.5) / u_canvas_px;
    v_uv = vec2(share.x, 1.0 - share.y);
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0, 1);
}
