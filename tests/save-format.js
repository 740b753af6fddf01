// The save file as docs/saves.md lays it out, sharing no code with the game. Tests forge files with it.
import { deflateSync, inflateSync } from 'node:zlib';

export const HEADER_BYTES = 128;
const AT = {
  headerChecksum: 8,
  version: 16,
  contentsSize: 20,
  deflatedSize: 24,
  deflatedChecksum: 28,
  isPlain: 127,
};
const GOLDEN = 0x9e3779b97f4a7c15n;

const wrap = (value) => BigInt.asUintN(64, value);

function splitMix(value) {
  const first = wrap((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
  const second = wrap((first ^ (first >> 27n)) * 0x94d049bb133111ebn);
  return second ^ (second >> 31n);
}

function checksum(bytes) {
  const lanes = [1n, 2n, 3n, 4n];
  const whole = bytes.length - (bytes.length % 32);
  for (let at = 0; at < whole; at += 8) {
    const mixed = wrap((lanes[(at / 8) % 4] ^ bytes.readBigUInt64LE(at)) * GOLDEN);
    lanes[(at / 8) % 4] = mixed ^ (mixed >> 29n);
  }
  const fold = (digest, value) => splitMix(wrap(splitMix(wrap(digest + GOLDEN)) + BigInt(value)));
  return [...bytes.subarray(whole), ...lanes].reduce(fold, BigInt(bytes.length));
}

/** Copies of a file's header and of its inflated contents. */
export function takeApart(file) {
  const rest = file.subarray(HEADER_BYTES);
  return {
    header: Buffer.from(file.subarray(0, HEADER_BYTES)),
    contents: file[AT.isPlain] ? Buffer.from(rest) : inflateSync(rest),
  };
}

/** A file whose checksums are right, whatever it holds. Only the first two parts are required. */
export function forge({ header, contents, version, contentsSize = contents.length, deflated }) {
  const stream = deflated ?? (header[AT.isPlain] ? contents : deflateSync(contents, { level: 1 }));
  const file = Buffer.concat([header, stream]);
  if (version !== undefined) file.writeUInt32LE(version, AT.version);
  file.writeUInt32LE(contentsSize, AT.contentsSize);
  file.writeUInt32LE(stream.length, AT.deflatedSize);
  file.writeBigUInt64LE(checksum(stream), AT.deflatedChecksum);
  file.writeBigUInt64LE(checksum(file.subarray(AT.version, HEADER_BYTES)), AT.headerChecksum);
  return file;
}

export const formatOf = (file) => Buffer.from(file.subarray(0, HEADER_BYTES)).readUInt32LE(AT.version);
