// The layer's window, or the whole canvas.
void main() { gl_Position = to_clip(mix(u_visible.xy, u_visible.zw, quad_corner() * 0.5 + 0.5)); }
