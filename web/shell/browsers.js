// The browsers that can run the game. The bundler targets them, and the page checks at launch.

export const OLDEST_BROWSERS = { Chrome: 105, Firefox: 121, Safari: 17 };

/** Each of those versions brought one of these. Safari 16.4 has SIMD, but on iOS it computes wrong floats. */
export function isRecentEnough() {
  return (
    CSS.supports('container-type: size') &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('contain-intrinsic-size: 1px') &&
    typeof DecompressionStream !== 'undefined'
  );
}
