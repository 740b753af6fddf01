// Runs at the start of the sanitized build's glue. A sanitizer's report needs the source map and the wasm's
// bytes, and Emscripten reads those only when it loads the wasm itself; handed one, it waits forever.
// biome-ignore lint/correctness/noUndeclaredVariables: the glue declares it.
delete Module.instantiateWasm;
