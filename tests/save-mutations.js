// How the fuzzer changes a save. It aims at single fields, by the map that the game's own reader gives, because the
// values that do harm are mostly those at the very edge of what the loader allows.
import { HEADER_BYTES } from './save-format.js';

const WHOLES = [
  0,
  1,
  2,
  3,
  4,
  8,
  63,
  64,
  127,
  128,
  254,
  255,
  256,
  65_535,
  2 ** 20,
  2 ** 31 - 1,
  2 ** 31,
  -1,
  -2,
];
const REALS = [
  0,
  -0,
  1e-40,
  1e-20,
  0.1,
  1,
  -1,
  1.2,
  400,
  16_384,
  -16_384,
  1e5,
  -1e5,
  1e7,
  3e38,
  NaN,
  Infinity,
];

/** Fields that look alike, and follow alike ones, are one group, so a long list draws no more fire than a flag. */
export function groupFields(fields) {
  const look = (field) => `${field?.type} ${field?.width} ${field?.low} ${field?.high} ${field?.keys[0]}`;
  const groups = new Map();
  let columnsInARow = 0;
  fields.forEach((field, i) => {
    columnsInARow = field.type === 'column' ? columnsInARow + 1 : 0;
    const key = [columnsInARow, ...[-2, -1, 0, 1].map((step) => look(fields[i + step]))].join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(field);
  });
  return groups;
}

function writeWhole(bytes, at, width, value) {
  const whole = Buffer.alloc(8);
  whole.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
  whole.copy(bytes, at, 0, width);
}

function writeReal(bytes, at, width, value) {
  if (width === 4) bytes.writeFloatLE(value, at);
  else bytes.writeDoubleLE(value, at);
}

function changeWhole(bytes, { at, width, low, high }, dice) {
  const now = bytes.readUIntLE(at, Math.min(width, 6));
  const within = low + dice.below(Math.min(high - low + 1, dice.pick([8, 300, Infinity])));
  const nearTop = BigInt(high) - BigInt(dice.pick([0, 1, 2, 30]));
  const values = [
    low,
    low - 1,
    nearTop,
    nearTop,
    high + 1,
    now + 1,
    now - 1,
    within,
    within,
    dice.pick(WHOLES),
  ];
  writeWhole(bytes, at, width, dice.pick(values));
}

function changeReal(bytes, { at, width, low, high }, dice) {
  const value = dice.pick([low, low, high, high, 0, low + dice.unit() * (high - low), dice.pick(REALS)]);
  writeReal(bytes, at, width, value);
}

function changeColumn(bytes, { at, width, count }, dice) {
  const someItem = () => at + width * dice.below(count);
  const [item, other] = [someItem(), someItem()];
  if (dice.chance(0.2)) bytes.copy(bytes, item, other, other + width);
  else if (width === 4 && dice.chance(0.7)) bytes.writeFloatLE(dice.pick(REALS), item);
  else writeWhole(bytes, item, width, dice.pick(WHOLES));
  if (dice.chance(0.3)) bytes.fill(Buffer.from(bytes.subarray(item, item + width)), at, at + width * count);
}

const CHANGES = { whole: changeWhole, length: changeWhole, real: changeReal, column: changeColumn };

/** A copy with another key in that field, and the lengths of the sections around it made to fit. */
function withKey(contents, { at }, key, fields) {
  const growth = key.length - contents[at];
  const word = Buffer.from([key.length, ...Buffer.from(key)]);
  const copy = Buffer.concat([contents.subarray(0, at), word, contents.subarray(at + 1 + contents[at])]);
  for (const section of fields.filter((field) => field.type === 'length' && field.at < at)) {
    const length = contents.readUInt32LE(section.at);
    if (at < section.at + 4 + length) copy.writeUInt32LE(length + growth, section.at);
  }
  return copy;
}

/** The place and range of each field of a save that loads, in whichever format it is. */
export function mapFields({ wasm }, { header, contents }) {
  const save = Buffer.concat([header, contents]);
  const block = wasm._malloc(save.length);
  wasm.HEAPU8.set(save, block);
  const fields = JSON.parse(wasm.UTF8ToString(wasm._cellula_save_map(block, save.length)));
  wasm._free(block);
  return fields;
}

/** For what the map does not show, and for the reader's footing once its fields no longer line up. */
function changeBlindly(bytes, dice) {
  const [at, other] = [dice.below(bytes.length), dice.below(bytes.length)];
  if (dice.chance(0.5)) return bytes.fill(dice.below(256), at, at + 1);
  return Buffer.concat([
    bytes.subarray(0, at),
    bytes.subarray(dice.pick([at + 1, at + 4, other, bytes.length])),
  ]);
}

/** Changed copies of a save's header and contents. */
export function mutate(sample, dice) {
  const [header, contents] = [Buffer.from(sample.header), Buffer.from(sample.contents)];
  if (dice.chance(0.02)) header[dice.below(HEADER_BYTES)] = dice.pick(WHOLES);
  if (dice.chance(0.1)) return { header, contents: changeBlindly(contents, dice) };
  for (let edits = dice.pick([1, 1, 2, 3, 5]); edits > 0; edits--) {
    const field = dice.pick(dice.pick([...sample.groups.values()]));
    // A key of another length moves all that follows, so nothing more can be aimed at.
    if (field.type === 'key')
      return { header, contents: withKey(sample.contents, field, dice.pick(field.keys), sample.fields) };
    CHANGES[field.type](contents, field, dice);
  }
  return { header, contents };
}

/** A case for each end of a field's range, or for each of its keys. */
export function* sweep({ header, contents, fields }, { type, at, width, low, high, keys }) {
  for (const key of keys) yield { header, contents: withKey(contents, { at }, key, fields) };
  if (type === 'key' || type === 'column') return;
  // No double is as near to 2^64 as the largest u64, which -1 gives.
  for (const value of [low, type === 'whole' && width === 8 ? -1 : high]) {
    const copy = Buffer.from(contents);
    (type === 'real' ? writeReal : writeWhole)(copy, at, width, value);
    yield { header, contents: copy };
  }
}
