// Fuzzes the loader past its checksums, and then plays whatever loads. `make fuzz` runs it on the sanitized
// build: ARGS='--seed 7 --cases 50000', or ARGS=build/fuzz/case.cellula to try one file again.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { play } from './bot.js';
import { start } from './harness.js';
import { createDice, playStep } from './random-play.js';
import { forge, takeApart } from './save-format.js';
import { groupFields, mutate } from './save-mutations.js';

const KEPT_SAVES = new URL('saves/', import.meta.url);
const USUAL_SAMPLE_BYTES = 200_000; // a larger one is slower, and is picked less often in proportion
const STORY_SAMPLES = 12;
const QUESTIONS = ['picture', 'hud', 'guide', 'genes', 'survey', 'history', 'evolutions'];

const ROUTES = [
  { options: { scene: 'sandbox', cells: 6 }, steps: 50, samples: 8 },
  { options: { scene: 'story' }, steps: 60, samples: 4 },
  ...['bloom', 'crush'].map((scene) => ({ options: { scene, cells: 40 }, steps: 6, samples: 1 })),
  { options: { scene: 'lava' }, steps: 0, samples: 1 },
];

/** Saves from random play in each kind of scene, from the bot's story, and from tests/saves. */
async function gatherSaves(game, dice, storyMinutes) {
  const files = [];
  game.restart({ scene: 'story', seed: dice.below(1000) });
  for (let sample = 1; sample <= STORY_SAMPLES; sample++) {
    await play(game, { stop: ({ seconds }) => seconds >= (60 * storyMinutes * sample) / STORY_SAMPLES });
    files.push(game.saveAtOnce());
  }
  for (const { options, steps, samples } of ROUTES) {
    for (let sample = 0; sample < samples; sample++) {
      game.restart({ ...options, seed: dice.below(1000) });
      for (let step = dice.below(steps + 1); step > 0; step--) playStep([game], dice, { mostCells: 20 });
      files.push(await game.save());
    }
  }
  const kept = existsSync(KEPT_SAVES)
    ? readdirSync(KEPT_SAVES).filter((name) => name.endsWith('.cellula'))
    : [];
  return [...files, ...kept.sort().map((name) => readFileSync(new URL(name, KEPT_SAVES)))];
}

async function pickSample(samples, game, dice) {
  const sample = dice.pick(samples);
  if (!dice.chance(USUAL_SAMPLE_BYTES / sample.contents.length)) return pickSample(samples, game, dice);
  if (!sample.groups) {
    assert.deepEqual(await game.load(forge(sample)), { ok: true });
    sample.groups = groupFields(game.ask('saveMap').fields);
  }
  return sample;
}

/** Plays on from a file if it loads, and throws if anything goes wrong. Says whether it loaded. */
async function tryFile(game, file) {
  const before = game.hash();
  const result = await game.load(file);
  if (!result.ok) {
    assert.match(result.reason, /^This /);
    assert.equal(game.hash(), before, 'a refused save changed the game');
    return false;
  }
  // The play depends on the file alone, so that the file is enough to repeat a finding.
  const dice = createDice(file.readUInt32LE(8));
  for (let step = 0; step < 5; step++) {
    game.frame(35);
    if (step % 4 === 0) for (const question of QUESTIONS) game.ask(question);
    playStep([game], dice, { mostSeconds: 0.1, mostCells: 20 });
  }
  const hash = game.hash();
  assert.deepEqual(await game.load(game.saveAtOnce()), { ok: true });
  assert.equal(game.hash(), hash, 'saving and loading changed the game');
  return true;
}

/** Resolves with how many of the cases loaded. `onCase` sees each file before it is tried. */
export async function fuzz({ seed, cases, storyMinutes, onCase }) {
  const dice = createDice(seed);
  const game = await start();
  const samples = (await gatherSaves(game, dice, storyMinutes)).map(takeApart);
  let loaded = 0;
  for (let i = 0; i < cases; i++) {
    const sample = await pickSample(samples, game, dice);
    const parts = mutate(sample, dice);
    const file = forge(parts);
    onCase?.(file, i);
    if (!(await tryFile(game, file))) continue;
    loaded++;
    // Some faults need several odd values at once.
    if (dice.chance(0.02) && parts.contents.length === sample.contents.length)
      samples.push({ ...sample, ...parts });
  }
  return loaded;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: '2' }, cases: { type: 'string', default: '10000' } },
  });
  const [seed, cases] = [Number(values.seed), Number(values.cases)];
  if (!Number.isInteger(seed) || !Number.isInteger(cases))
    throw new Error('--seed and --cases take whole numbers.');
  for (const path of positionals) {
    console.log(path, (await tryFile(await start(), readFileSync(path))) ? 'loads and plays' : 'is refused');
  }
  if (positionals.length > 0) return;

  // Written beforehand, because a hang or a sanitizer leaves no chance to write it afterwards.
  const path = 'build/fuzz/case.cellula';
  mkdirSync('build/fuzz', { recursive: true });
  console.log(`Seed ${seed}, ${cases} cases. If one fails or hangs, it is in ${path}.`);
  const loaded = await fuzz({ seed, cases, storyMinutes: 15, onCase: (file) => writeFileSync(path, file) });
  console.log(`No fault. ${loaded} loaded and were played, and ${cases - loaded} were refused.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await main();
