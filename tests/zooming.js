// What the tests of the zoom share: they play through the harness, a frame at a time.
import assert from 'node:assert/strict';
import { must } from './commands.js';

export { must, mustRefuse } from './commands.js';

export const SCREEN = { width: 1280, height: 720 };
export const FRAME_MS = 1000 / 60;

export const dive = (game, cell) => must(game, { type: 'dive', cell });
export const rise = (game) => must(game, { type: 'rise' });
export const touch = (game) => must(game, { type: 'stir', x: 0, y: 0, dx: 30, dy: 0 });

/** Runs frames, and returns the picture of each. */
export function film(game, frames, beforeEach = () => {}) {
  return Array.from({ length: frames }, (_, frame) => {
    beforeEach(frame);
    game.frame(FRAME_MS);
    return game.ask('picture');
  });
}

/** Runs frames until the camera is at rest, and returns the picture of each. */
export function filmFlight(game, mostSeconds) {
  const pictures = [];
  do {
    pictures.push(...film(game, 1));
    assert.ok(pictures.length <= mostSeconds * 60, `the flight takes over ${mostSeconds} s`);
  } while (game.ask('hud').moving);
  return pictures;
}

export function cellOf(game, id) {
  const cells = game.cells();
  const body = cells.id.indexOf(id);
  return { x: cells.x[body], y: cells.y[body], r: cells.r[body] };
}

export function toScreen(camera, { x, y }) {
  return {
    x: SCREEN.width / 2 + (x - camera.x) * camera.pxPerUnit,
    y: SCREEN.height / 2 + (y - camera.y) * camera.pxPerUnit,
  };
}

export function toWorld(camera, { x, y }) {
  return {
    x: camera.x + (x - SCREEN.width / 2) / camera.pxPerUnit,
    y: camera.y + (y - SCREEN.height / 2) / camera.pxPerUnit,
  };
}

/** The cells at the end of a path from the open universe. */
export function cellsAt(game, path) {
  for (const cell of path) dive(game, cell);
  const cells = game.cells();
  for (const _ of path) rise(game);
  return cells;
}
