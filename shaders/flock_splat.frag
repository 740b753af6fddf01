in vec4 v_load;

void main() { o_colour = v_load; }
