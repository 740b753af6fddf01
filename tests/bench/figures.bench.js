// What drawing organisms costs the CPU, against as many cells that belong to no body.
import { start } from '../harness.js';
import { FRAME_MS, must } from '../zooming.js';
import { chosen, cpuMs, quantile, report } from './measure.js';

const CELLS = 100_000;
const FRAMES = 60;

async function framed(scene, radius) {
  const game = await start({ scene, cells: CELLS });
  must(game, { type: 'resize', width: 1920, height: 1080, bufferWidth: 1920, bufferHeight: 1080 });
  must(game, { type: 'pause', on: true });
  game.ask('picture');
  must(game, { type: 'frame', x: 0, y: 0, radius });
  for (let frame = 0; frame < 60; frame++) game.frame(50);
  must(game, { type: 'pause', on: false });
  return game;
}

async function compare(title, radius, target) {
  console.log(title);
  const games = [await framed('shoal', radius), await framed('crush', radius)];
  const times = games.map(() => []);
  for (let frame = 0; frame < FRAMES; frame++) {
    games.forEach((game, i) => {
      game.frame(FRAME_MS);
      times[i].push(cpuMs(() => game.ask('picture')));
    });
  }
  const [bodies, loose] = times.map((each) => quantile(each, 0.5));
  report(`a picture of ${games[0].ask('picture').layers[0].skins} bodies`, bodies, ' ms');
  report('against loose cells', bodies / loose, 'x', target);
}

const whole = () => compare('100,000 cells in 2,000 bodies, all on screen', 850, { atMost: 1.25 });
const close = () => compare('the same from close by, with every organ', 150);

for (const row of chosen({ whole, close })) await row();
