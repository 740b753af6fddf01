// The bot, with one finger on a small screen: whatever happens in the water goes through the camera and the
// tools, in whole pixels. Buying, enclosing and travelling stay commands, as they are for the page's buttons.
import assert from 'node:assert/strict';
import { must } from '../commands.js';
import { cellsOf, distance } from './geometry.js';
import { Player } from './player.js';

const FRAME_MS = 1000 / 60;
const CLOSEST_VIEW = 30;

export class FingerPlayer extends Player {
  constructor(game, { width, height }) {
    super(game);
    this.size = { width, height };
    must(game, { type: 'resize', width, height, bufferWidth: width, bufferHeight: height });
  }

  /** Brings `points` into view, with the game paused meanwhile. */
  show(points) {
    const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
    const centre = { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
    const radius = 1.15 * Math.max(CLOSEST_VIEW, ...points.map((point) => distance(point, centre)));
    const settle = () => {
      do this.game.frame(100);
      while (this.game.ask('hud').moving);
    };
    must(this.game, { type: 'pause', on: true });
    settle();
    must(this.game, { type: 'frame', ...centre, radius });
    settle();
    must(this.game, { type: 'pause', on: false });
    this.camera = this.game.ask('picture').camera;
  }

  touch(phase, place) {
    const { width, height } = this.size;
    const x = Math.round(width / 2 + (place.x - this.camera.x) * this.camera.pxPerUnit);
    const y = Math.round(height / 2 + (place.y - this.camera.y) * this.camera.pxPerUnit);
    assert.ok(x >= 0 && y >= 0 && x <= width && y <= height, `${x}, ${y} is on the screen`);
    must(this.game, { type: 'pointer', phase, id: 1, x, y, button: 0, touch: 1 });
  }

  /** A tap, or a drag through `points`. The result says whether the screen showed a refusal. */
  trace(tool, points) {
    this.show(points);
    const chosen = tool ? this.game.send({ type: 'tool', key: tool }) : { ok: true };
    if (!chosen.ok) return chosen;
    this.touch('down', points[0]);
    for (const point of points.slice(1)) this.touch('move', point);
    this.touch('up', points.at(-1));
    const refusal = this.game.ask('hud').labels.find(({ tone }) => tone === 'refusal');
    return refusal ? { ok: false, reason: refusal.text } : { ok: true };
  }

  send(command) {
    switch (command.type) {
      case 'draw':
        return this.trace(
          'draw',
          command.points.map(([x, y]) => ({ x, y })),
        );
      case 'plant': {
        const { starter } = this.game.ask('designs').designs.find(({ name }) => name === command.kind);
        return this.trace(starter ? command.kind : `design:${command.kind}`, [command]);
      }
      case 'erase':
        return this.trace('erase', [command]);
      case 'discover':
        return this.trace('stir', [this.game.ask('wild').wild.find(({ id }) => id === command.id)]);
      case 'lead':
        return this.trace(null, [command]);
      case 'touch':
        return this.trace(null, [cellsOf(this.game).find(({ id }) => id === 1)]);
      default:
        return super.send(command);
    }
  }

  moveHand(place) {
    this.touch('move', place);
    this.game.frame(FRAME_MS);
  }

  drag(what, points, speed) {
    this.show(points);
    must(this.game, { type: 'tool', key: 'stir' });
    this.touch('down', points[0]);
    super.drag(what, points, speed);
    this.touch('up', points.at(-1));
    return true;
  }
}
