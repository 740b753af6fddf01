// Fuzzes the loader past its checksums, and then plays whatever loads. `make fuzz` runs it on the sanitized
// build: ARGS='--seed 7 --cases 50000', or ARGS=build/fuzz/case.cellula to try one file again.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { play } from './bot.js';
import { start } from './harness.js';
import { createDice, playStep } from './random-play.js';
import { forge, formatOf, takeApart } from './save-format.js';
import { groupFields, mapFields, mutate, sweep } from './save-mutations.js';
import { fileOf, SAVED_GAMES } from './saved-games.js';

const USUAL_SAMPLE_BYTES = 200_000; // a larger one is slower, and is picked less often in proportion
const LARGE_SAMPLE_BYTES = 600_000;
const STORY_SAMPLES = 12;
const QUESTIONS = ['picture', 'hud', 'guide', 'genes', 'survey', 'history', 'evolutions', 'life'];

const ROUTES = [
  { options: { scene: 'sandbox', cells: 6 }, steps: 50, samples: 8 },
  { options: { scene: 'story' }, steps: 60, samples: 4 },
  ...['bloom', 'crush'].map((scene) => ({ options: { scene, cells: 40 }, steps: 6, samples: 1 })),
  { options: { scene: 'aquarium', cells: 2000 }, steps: 8, samples: 1 },
  { options: { scene: 'lava' }, steps: 0, samples: 1 },
];

/** Saves from random play in each kind of scene, from the bot's story, and from tests/saves, in their own format and in today's. */
async function gatherSaves(game, dice, { storyMinutes, mostKeptBytes = Infinity }) {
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
  for (const kept of await Promise.all(SAVED_GAMES.map(fileOf))) {
    if (kept.length > mostKeptBytes) continue;
    await game.load(kept);
    files.push(kept, game.saveAtOnce());
  }
  return files;
}

async function mapSample(game, file) {
  assert.deepEqual(await game.load(file), { ok: true });
  const { scene, act } = game.status();
  const parts = takeApart(file);
  const fields = mapFields(game, parts);
  return {
    ...parts,
    format: formatOf(file),
    setting: `${scene} ${act}`,
    fields,
    groups: groupFields(fields),
  };
}

function pickSample(samples, dice) {
  const sample = dice.pick(samples);
  return dice.chance(USUAL_SAMPLE_BYTES / sample.contents.length) ? sample : pickSample(samples, dice);
}

/**
 * First, if asked, both ends of every range in every format, scene and act. A large save takes seconds to play,
 * so only the fields that no smaller one has are swept in it. Then random changes.
 */
function* listCases(samples, dice, { cases, sweeping }) {
  const swept = new Set();
  const bySize = samples.toSorted((a, b) => a.contents.length - b.contents.length);
  for (const { format, setting, ...sample } of sweeping ? bySize : []) {
    const isLarge = sample.contents.length > LARGE_SAMPLE_BYTES;
    for (const [look, group] of sample.groups) {
      const [anywhere, here] = [`${format} ${look}`, `${format} ${look} ${setting}`];
      if (!swept.has(isLarge ? anywhere : here)) yield* sweep(sample, dice.pick(group));
      swept.add(anywhere).add(here);
    }
  }
  for (let i = 0; i < cases; i++) yield mutate(pickSample(samples, dice), dice);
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
  // Some rules run only once a second.
  if (dice.chance(0.3) && game.status().cells < 5000) game.run(1);
  const saved = game.saveAtOnce();
  const hash = game.hash();
  assert.deepEqual(await game.load(saved), { ok: true });
  assert.equal(game.hash(), hash, 'saving and loading changed the game');
  return true;
}

/** Resolves with how many cases were tried and how many loaded. `onCase` sees each file before it is tried. */
export async function fuzz({ seed, onCase, ...plan }) {
  const dice = createDice(seed);
  const game = await start();
  const samples = [];
  for (const file of await gatherSaves(game, dice, plan)) samples.push(await mapSample(game, file));
  const counts = { tried: 0, loaded: 0 };
  for (const parts of listCases(samples, dice, plan)) {
    const file = forge(parts);
    onCase?.(file);
    counts.tried++;
    counts.loaded += await tryFile(game, file);
  }
  return counts;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: '2' }, cases: { type: 'string', default: '5000' } },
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
  console.log(`Seed ${seed}, a sweep and ${cases} random cases. If one fails or hangs, it is in ${path}.`);
  let count = 0;
  function onCase(file) {
    writeFileSync(path, file);
    if (++count % 500 === 0) console.log(`${count} cases`);
  }
  const { tried, loaded } = await fuzz({ seed, cases, sweeping: true, storyMinutes: 15, onCase });
  console.log(`No fault. ${loaded} loaded and were played, and ${tried - loaded} were refused.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await main();
