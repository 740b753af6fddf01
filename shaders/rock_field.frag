// Blended by maximum, this leaves each pixel with the depth of the rock that it is deepest in.
void main() { o_colour = vec4(encode_depth(rock_depth()), 0); }
