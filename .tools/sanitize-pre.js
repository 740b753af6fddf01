// Runs at the start of the sanitized build's glue. A sanitizer's report needs the source map and the wasm's
// bytes, and Emscripten reads those only when it loads the wasm itself; handed one, it waits forever.
// biome-ignore lint/correctness/noUndeclaredVariables: the glue declares it.
delete Module.instantiateWasm;

// Noting a stack on every malloc is most of the cost of a dive. A fault still reports its own stack; set
// ASAN_OPTIONS=malloc_context_size=30 to see where the block came from too.
// biome-ignore lint/correctness/noUndeclaredVariables: the glue declares it.
Module.ASAN_OPTIONS = process.env.ASAN_OPTIONS ?? 'malloc_context_size=0';
