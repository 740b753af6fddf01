// The modules that .tools/bundle.mjs supplies.

/** Emscripten's glue. Each call makes one instance of the wasm, whose exports engine.js describes. */
declare module 'cellula:glue' {
  // biome-ignore lint/suspicious/noExplicitAny: the instance is typed where it is wrapped.
  export default function createModule(options?: object): Promise<any>;
}

/** The wasm, gzipped and then in base64. */
declare module 'cellula:wasm' {
  const base64: string;
  export default base64;
}

/** web/saves/replayer.js as one classic script, and a digest of it and the wasm. */
declare module 'cellula:replayer' {
  export const id: string;
  export const script: string;
}

declare module '*.txt' {
  const text: string;
  export default text;
}

declare module '*.png' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.svg' {
  const dataUrl: string;
  export default dataUrl;
}
