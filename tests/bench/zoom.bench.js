// What diving costs the CPU. `make bench ONLY=zoom ARGS=depth` runs one row; `make bench-browser ARGS=dive`
// adds the drawing.
import { start } from '../harness.js';
import { dive, FRAME_MS, must, rise } from '../zooming.js';
import { chosen, cpuMs, quantile, report } from './measure.js';

const BLOCK = 200;

async function depth() {
  console.log('a dive at the top, and 10,000 levels down');
  const games = [await start({ scene: 'sandbox', cells: 20 }), await start({ scene: 'sandbox', cells: 20 })];
  for (let i = 0; i < 10_000; i++) dive(games[1], 1);
  const times = games.map(() => []);
  for (let cell = 2; cell <= 16; cell++) {
    games.forEach((game, i) => {
      const descend = () => Array.from({ length: BLOCK }, () => dive(game, cell));
      times[i].push(cpuMs(descend) / BLOCK);
      for (let level = 0; level < BLOCK; level++) rise(game);
    });
  }
  const [top, bottom] = times.map((each) => quantile(each, 0.5));
  report('a dive at the top', top, ' ms');
  report('at the bottom, against the top', bottom / top, 'x', { atMost: 1.15 });
}

/** The frames of a steady scroll: rules, camera and packing, with no drawing. */
function scrollFrames(game) {
  return Array.from({ length: 420 }, () =>
    cpuMs(() => {
      must(game, { type: 'wheel', x: 700, y: 330, delta: -15 });
      game.frame(FRAME_MS);
      game.ask('picture');
    }),
  );
}

async function scroll() {
  for (const enclosed of [0, 100_000, 1_000_000]) {
    // The same play is timed in three games, and each frame counts at its quickest, which drops the noise.
    const runs = [];
    for (let run = 0; run < 3; run++) {
      const game = await start({ scene: 'sandbox', cells: enclosed || 100_000 });
      if (enclosed)
        for (const command of [{ type: 'enclose' }, { type: 'count', cells: 50 }]) must(game, command);
      must(game, { type: 'watch', on: true });
      game.ask('picture');
      runs.push(scrollFrames(game));
    }
    const frames = runs[0].map((_, frame) => Math.min(...runs.map((run) => run[frame])));
    const from = enclosed
      ? `into a variation of ${enclosed.toLocaleString('en')} cells`
      : 'from 100,000 cells';
    console.log(`scrolling ${from}, and on down`);
    report('median frame', quantile(frames, 0.5), ' ms');
    report('worst frame', quantile(frames, 1), ' ms', { atMost: 33 });
  }
}

for (const row of chosen({ depth, scroll })) await row();
