// A zlib stream (RFC 1950) of stored blocks. CompressionStream has no synchronous form, and a page that is
// closing cannot wait.

const LONGEST_BLOCK = 0xffff;
const ADLER_MODULUS = 65521;

/** The stream's parts, in order. @param {Uint8Array} bytes Not empty. */
export function storedStream(bytes) {
  /** @type {Uint8Array[]} */
  const parts = [Uint8Array.of(0x78, 0x01)];
  let [sum, sumOfSums] = [1, 0];
  for (let at = 0; at < bytes.length; at += LONGEST_BLOCK) {
    const block = bytes.subarray(at, at + LONGEST_BLOCK);
    const { length } = block;
    const isLast = at + length === bytes.length;
    parts.push(Uint8Array.of(Number(isLast), length, length >> 8, ~length, ~length >> 8), block);
    for (let i = 0; i < length; i++) {
      sum += block[i];
      sumOfSums += sum;
    }
    sum %= ADLER_MODULUS;
    sumOfSums %= ADLER_MODULUS;
  }
  return [...parts, Uint8Array.of(sumOfSums >> 8, sumOfSums, sum >> 8, sum)];
}
