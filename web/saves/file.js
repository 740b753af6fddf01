// Carries save files in and out of the wasm, and deflates and inflates them. src/game/save/save.h has the format.
import { decodeText, fromCode } from './code.js';
import { refuse, tooLarge } from './refusal.js';
import { pump } from './slices.js';

/** @typedef {import('./refusal.js').Refusal} Refusal */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ scene: string, act: string | null, seconds: number, cells: number, totalCells: number }} Preview */
/** @typedef {{ ok: true, file: Bytes, contentsSize: number, isPlain: boolean, preview: Preview }} CheckedSave */

const NO_MEMORY = 'This save is too large: there is no memory for it beside the running game.';
const SIGNATURE_SAMPLE = 1024;

/**
 * Copies the parts into the wasm, end to end, for the length of one call. Undefined if they do not fit.
 * @template Answer
 * @param {any} wasm @param {Uint8Array[]} parts @param {(at: number, size: number) => Answer} call
 */
function lend(wasm, parts, call) {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const block = wasm._malloc(size + 1);
  if (!block) return undefined;
  let at = block;
  for (const part of parts) {
    wasm.HEAPU8.set(part, at);
    at += part.length;
  }
  const answer = call(block, size);
  wasm._free(block);
  return answer;
}

/**
 * Where the header and the contents lie in the wasm. They stay there until `free`, since copying them out takes
 * longer than writing them.
 * @param {any} wasm @returns {{ start: number, split: number, end: number, free: () => void }}
 */
function capture(wasm) {
  const handle = wasm._cellula_capture();
  const free = () => wasm._cellula_capture_free(handle);
  const refusal = wasm._cellula_capture_refusal(handle);
  if (refusal) {
    free();
    throw new Error(wasm.UTF8ToString(refusal));
  }
  const start = wasm._cellula_capture_bytes(handle);
  const [split, end] = [start + wasm._cellula_save_header_size(), start + wasm._cellula_capture_size(handle)];
  return { start, split, end, free };
}

/**
 * Completes the header of a file that lies in the wasm, and copies the file out.
 * @param {any} wasm @param {number} at @param {number} size @param {boolean} isPlain
 * @returns {Bytes | string} The file, or the refusal.
 */
function seal(wasm, at, size, isPlain) {
  const refusal = wasm._cellula_save_seal(at, size, isPlain);
  return refusal ? wasm.UTF8ToString(refusal) : wasm.HEAPU8.slice(at, at + size);
}

/** @param {Bytes | string | undefined} sealed */
function fileOrThrow(sealed) {
  if (typeof sealed !== 'object') throw new Error(sealed ?? NO_MEMORY);
  return sealed;
}

/** Captures the game before it returns, and deflates that afterwards. @param {any} wasm */
export async function writeSave(wasm) {
  const { start, split, end, free } = capture(wasm);
  /** @type {Uint8Array[]} */
  const parts = [wasm.HEAPU8.slice(start, split)];
  const contents = () => wasm.HEAPU8.subarray(split, end);
  await pump(new CompressionStream('deflate'), contents, (chunk) => parts.push(chunk) > 0).finally(free);
  return fileOrThrow(lend(wasm, parts, (at, size) => seal(wasm, at, size, false)));
}

/** A plain file, for a caller that cannot wait: CompressionStream has no synchronous form. @param {any} wasm */
export function writeSaveAtOnce(wasm) {
  const { start, end, free } = capture(wasm);
  const sealed = seal(wasm, start, end - start, true);
  free();
  return fileOrThrow(sealed);
}

/** @param {unknown} input @returns {Uint8Array | string | undefined} */
function asBytesOrText(input) {
  if (typeof input === 'string') return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return input instanceof ArrayBuffer ? new Uint8Array(input) : undefined;
}

/** @param {any} wasm @param {unknown} input @returns {{ ok: true, file: Bytes } | Refusal} */
function findFile(wasm, input) {
  const given = asBytesOrText(input);
  const limit = wasm._cellula_save_limit();
  if (given === undefined) return refuse('A save is the bytes of a file, or a text code.');
  if (given.length > limit) return tooLarge('This save', limit);
  if (typeof given === 'string') return fromCode(given);
  const isFile = lend(wasm, [given.subarray(0, SIGNATURE_SAMPLE)], wasm._cellula_save_recognise);
  // A copy, because the caller is free to reuse its bytes while they are being inflated.
  return isFile ? { ok: true, file: given.slice() } : fromCode(decodeText(given));
}

/**
 * Checks all that can be checked without inflating.
 * @param {any} wasm @param {unknown} input A file's bytes, a code, or the bytes of a text file with a code.
 * @returns {CheckedSave | Refusal}
 */
export function checkSave(wasm, input) {
  const found = findFile(wasm, input);
  if (!found.ok) return found;
  const answer = lend(wasm, [found.file], wasm._cellula_save_check);
  const header = answer ? JSON.parse(wasm.UTF8ToString(answer)) : { refusal: NO_MEMORY };
  return header.refusal ? refuse(header.refusal) : { ...found, ...header };
}

/**
 * Inflates no further than the size that the header states, which C has held to the limit.
 * @param {any} wasm @param {CheckedSave} save @returns {Promise<{ ok: true, bytes: Bytes } | Refusal>}
 */
export async function inflateSave(wasm, { file, contentsSize, isPlain }) {
  if (isPlain) return { ok: true, bytes: file };
  let size = wasm._cellula_save_header_size();
  const bytes = new Uint8Array(size + contentsSize);
  bytes.set(file.subarray(0, size));
  const deflated = file.subarray(size);
  try {
    await pump(
      new DecompressionStream('deflate'),
      () => deflated,
      (chunk) => {
        size += chunk.length;
        if (size <= bytes.length) bytes.set(chunk, size - chunk.length);
        return size <= bytes.length;
      },
    );
  } catch {
    return refuse('This save is damaged: its contents cannot be unpacked.');
  }
  if (size > bytes.length) return refuse('This save is too large: it unpacks to more than it says it holds.');
  return { ok: true, bytes: bytes.subarray(0, size) };
}

/** @param {any} wasm @param {Bytes} inflated @returns {{ ok: true } | Refusal} */
export function applySave(wasm, inflated) {
  const refusal = lend(wasm, [inflated], wasm._cellula_load);
  if (refusal === undefined) return refuse(NO_MEMORY);
  return refusal ? refuse(wasm.UTF8ToString(refusal)) : { ok: true };
}
