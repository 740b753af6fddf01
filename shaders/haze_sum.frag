in vec2 v_offset;
in vec4 v_light;

void main() { o_colour = v_light * (1.0 - abs(v_offset.x)) * (1.0 - abs(v_offset.y)); }
