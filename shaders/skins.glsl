// A tile's alpha is the sum of a bump for each cell and for each site of a belly. Only cells add colour, and
// each adds one whose channels sum to its bump, so what the channels lack of the alpha is belly.
const float MOST_LEVEL = 3.2; // which an 8-bit target must hold
