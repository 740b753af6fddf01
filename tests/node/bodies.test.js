// Any drawing makes a sound body, and a body works by its organs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, distance } from '../bot/geometry.js';
import { must } from '../commands.js';
import { cellsOfRows, countCells, disc, ring, rowsOf, scribble, string } from '../drawings.js';
import { start } from '../harness.js';
import { createDice } from '../random-play.js';
import { runTrial, startersOf, TRIAL_SECONDS } from '../trials.js';

const tank = await start({ scene: 'tank' });
const starters = Object.fromEntries(startersOf(tank).map(({ job, drawing }) => [job, drawing]));

/** Each pair of cells that touch in the drawing, by their places in `organs`. */
function seamsOf(organs) {
  const slots = new Map(organs.map(({ column, row }, slot) => [`${column},${row}`, slot]));
  return organs.flatMap(({ column, row }, slot) =>
    [`${column + 2},${row}`, `${column + 1},${row + 1}`, `${column - 1},${row + 1}`]
      .filter((key) => slots.has(key))
      .map((key) => [slot, slots.get(key)]),
  );
}

/** Runs a whole trial, holds the body to being whole and clear of rock, and returns where it was each second. */
function watchTrial(job, drawing) {
  must(tank, { type: 'trial', job, drawing });
  const seams = seamsOf(tank.ask('trial').organs);
  const story = `in a trial of ${job}:\n${drawing.join('\n')}`;
  return Array.from({ length: TRIAL_SECONDS }, (_, second) => {
    tank.run(1);
    const byId = new Map(cellsOf(tank).map((cell) => [cell.id, cell]));
    const members = tank.ask('trial').members.map((id) => byId.get(id));
    assert.equal(members.filter(Boolean).length, countCells(drawing), `it lost cells ${story}`);
    const widest = Math.max(...seams.map(([a, b]) => distance(members[a], members[b])));
    assert.ok(widest < 4.5, `it tore by ${widest} ${story}`);
    const { rocks } = tank.ask('survey');
    const deepest = Math.max(
      ...rocks.flatMap((rock) => members.map((cell) => rock.r - distance(rock, cell))),
    );
    assert.ok(second < 5 || deepest < 1, `it is ${deepest} deep in rock ${story}`); // it may start over some
    return members.at(-1);
  });
}

const dice = createDice(13);
const lopsided = (count) =>
  rowsOf(
    new Map(
      [...cellsOfRows(disc(count, 'o'))].map(([key]) => [
        key,
        /^-.*,-/.test(key) ? 'm' : dice.pick([...'sl']),
      ]),
    ),
  );
const SHAPES = {
  scribbles: [3, 4, 7, 12, 25, 40, 50, 80, 150, 400, 1000].map((count) => scribble(dice, count)),
  strings: [3, 9, 30, 60, 200].flatMap((count) => [string(dice, count, 0), string(dice, count, 0.3)]),
  rings: [1, 2, 5, 12, 40].map((side) => ring(side, side > 4 ? 2 : 1, () => dice.pick([...'oom']))),
  'lopsided bodies': [7, 19, 61, 300, 1000].map(lopsided),
};

for (const [shape, drawings] of Object.entries(SHAPES)) {
  test(`${shape} never tear, burst, pass through rock or stay stuck`, () => {
    for (const drawing of drawings) {
      watchTrial('dig', drawing);
      const track = watchTrial('race', drawing);
      const { speed } = tank.ask('trial');
      const lastLeg = track.slice(-10).map((place) => distance(place, track.at(-1)));
      assert.ok(speed < 2 || Math.max(...lastLeg) > 1.5, `it is stuck:\n${drawing.join('\n')}`);
    }
  });
}

test('three in four scribbles swim', (t) => {
  const scores = Array.from(
    { length: 60 },
    () => runTrial(tank, 'race', scribble(dice, 8 + dice.below(50))).score,
  );
  const swimmers = scores.filter((score) => score > 1).length;
  t.diagnostic(`${swimmers} of ${scores.length} make good a unit a second`);
  assert.ok(swimmers >= 0.75 * scores.length);
});

/** The drawing with each of that organ made into another kind. */
function without(job, organs, letter) {
  must(tank, { type: 'trial', job, drawing: starters[job] });
  const letterOf = { stem: 'o', leaf: 'l', muscle: 'm', shell: 's', nerve: 'n' };
  const cells = tank
    .ask('trial')
    .organs.map(({ column, row, kind, organ }) => [
      `${column},${row}`,
      organs.includes(organ) ? letter : letterOf[kind],
    ]);
  return rowsOf(new Map(cells));
}

for (const [job, organs, letter, limit] of [
  ['drive', ['mouth'], 's', /cilia/i],
  ['sweep', ['mouth'], 'm', /No mouths/],
  ['ferry', ['mouth'], 'm', /No mouth/],
  ['nurse', ['womb'], 's', /No womb/],
  ['dig', ['tooth'], 'n', /No teeth in front/],
  ['dig', ['tail'], 'n', /Nothing presses/],
  ['bridge', ['pump'], 's', /No pumps/],
  ['sort', ['tooth'], 'n', /No teeth/],
  ['sort', ['frond'], 'n', /No fronds/],
  ['call', ['voice'], 's', /No voices/],
  ['guard', ['tooth', 'mouth'], 'l', /Nothing to sting with/],
  ['pump', ['pump'], 's', /No pumps/],
]) {
  test(`a body cannot ${job} with no ${organs.join(' or ')}, and says so`, () => {
    const whole = runTrial(tank, job, starters[job]).score;
    const maimed = runTrial(tank, job, without(job, organs, letter));
    assert.ok(whole > 0 && maimed.score < 0.05 * whole, `${maimed.score} against ${whole}`);
    assert.match(maimed.limit, limit);
  });
}

test('a ferry with no belly carries nothing, and one with a larger belly carries more', () => {
  const scoreOf = (drawing) => runTrial(tank, 'ferry', drawing).score;
  assert.equal(scoreOf(disc(31, 'o')), 0);
  assert.ok(scoreOf(ring(3, 2, () => 'o')) > 1.3 * scoreOf(starters.ferry));
});

test("a ferry's score is the cells that it brought across", () => {
  must(tank, { type: 'trial', job: 'ferry', drawing: starters.ferry });
  const seen = new Set();
  for (let second = 0; second < TRIAL_SECONDS; second++) {
    tank.run(1);
    for (const id of tank.cells().id) seen.add(id);
  }
  const { score, room, members } = tank.ask('trial');
  const left = cellsOf(tank).filter(({ id, x }) => x < 10 || members.includes(id)).length;
  const across = seen.size - left; // with those that the nucleus has taken
  assert.ok(
    across > 2 * room && Math.abs(score * TRIAL_SECONDS - across) <= room / 2,
    `${across} for ${score}`,
  );
});

test('a body of tails comes about, and does not circle its goal', () => {
  const dart = ['      l l    ', ' m m l l s s ', 'm m l l s s s', ' m m l l s s ', '      l l    '];
  const { score, speed } = runTrial(tank, 'race', dart);
  assert.ok(score > 0.5 * speed, `it makes good ${score} of ${speed}`);
});

test('a trial is the same each time, and after a save in its middle', async () => {
  const copy = await start();
  for (const [job, drawing] of Object.entries(starters)) {
    const { score } = runTrial(tank, job, drawing);
    must(tank, { type: 'trial', job, drawing });
    tank.run(11);
    assert.deepEqual(await copy.load(await tank.save()), { ok: true }, job);
    copy.run(TRIAL_SECONDS - 11);
    assert.equal(copy.ask('trial').score, score, job);
  }
});
