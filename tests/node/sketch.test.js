// The bench's strokes, which need no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromDrawing, piecesOf, siteAt, sitesAlong, toDrawing } from '../../web/bench/lattice.js';
import { Sketch } from '../../web/bench/sketch.js';

const RING = [' m o l', 'o     o', ' m o l'];

function sketchOf(drawing, settings) {
  const sketch = Object.assign(new Sketch(), settings);
  sketch.reset(fromDrawing(drawing));
  return sketch;
}

function stroke(sketch, from, to = from) {
  const refusal = sketch.press(siteAt(...from));
  sketch.drag([siteAt(...to)]);
  sketch.release();
  return refusal ?? toDrawing(sketch.cells);
}

test('a drawing comes back from the lattice as it went in', () => {
  for (const drawing of [RING, ['o o', ' s'], ['  n', ' o', 'l', ' m']])
    assert.deepEqual(toDrawing(fromDrawing(drawing)), drawing);
});

test('a stroke leaves no gaps, at any angle', () => {
  for (let angle = 0; angle < 6.3; angle += 0.05) {
    const sites = sitesAlong({ x: 0.3, y: -0.4 }, { x: 30 * Math.cos(angle), y: 30 * Math.sin(angle) });
    assert.equal(piecesOf(new Map(sites.map((site) => [site, 'stem']))).length, 1, `at ${angle}`);
  }
});

test('fill takes a hollow or a patch, and not open water', () => {
  const sketch = sketchOf(RING, { tool: 'fill', paint: 'nerve' });
  assert.match(stroke(sketch, [20, 0]), /open water/);
  assert.deepEqual(stroke(sketch, [2, 0]), [' m o l', 'o n n o', ' m o l']);
  assert.deepEqual(stroke(sketch, [1, 1]), [' n o l', 'o n n o', ' n o l']);
});

test('stretching repeats the middle, pushing takes it out, and each is one step to undo', () => {
  const sketch = sketchOf(RING, { tool: 'stretch' });
  assert.deepEqual(stroke(sketch, [6, 0], [10, 0]), [' m o o o l', 'o         o', ' m o o o l']);
  assert.deepEqual(stroke(sketch, [10, 0], [6, 0]), RING);
  assert.deepEqual(stroke(sketch, [3, -1], [4, -2]), [
    '  m o l',
    ' o     o',
    'o     o',
    ' o     o',
    '  m o l',
  ]);
  sketch.undo();
  assert.deepEqual(toDrawing(sketch.cells), RING);
  sketch.redo();
  assert.equal(sketch.cells.size, 12);
});

test('moving a loose piece moves its reflection too', () => {
  const sketch = sketchOf(RING, { paint: 'shell' });
  stroke(sketch, [3, -3]);
  sketch.tool = 'move';
  assert.deepEqual(stroke(sketch, [3, -3], [4, -2]), ['    s', ...RING, '    s']);
});
