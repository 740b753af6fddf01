// The keyboard's hand: a cursor that keys move and press, and that sends what a mouse would.
import { byId, clamp, element, setPlace, setShown } from '../dom.js';

const POINTER_ID = 1000; // far from the small ids that browsers give

// In shares of the screen's shorter side a second. It starts slowly, so that a tap is a fine step.
const FULL_SPEED = 0.6;
const SLOW_SPEED = 0.15;
const EASE_SECONDS = 0.16;
const MARGIN_PX = 12;

/** @param {import('./presses.js').Presses} presses */
export function createCursor(presses) {
  const node = element('div', { id: 'cursor', hidden: true });
  const place = { x: 0, y: 0 };
  const velocity = { x: 0, y: 0 };
  let pressed = false;
  let placed = false;
  byId('canvas').after(node);

  /** @param {'down' | 'move' | 'up'} phase */
  function pass(phase) {
    if (!placed) Object.assign(place, { x: innerWidth / 2, y: innerHeight / 2 });
    placed = true;
    setShown(node, true);
    setPlace(node, place.x, place.y);
    node.classList.toggle('pressed', pressed);
    presses.pass(phase, { id: POINTER_ID, ...place, button: 0, touch: 0 });
  }

  addEventListener('pointerdown', () => setShown(node, pressed));

  return {
    /** @param {boolean} down */
    press(down) {
      if (down === pressed) return;
      pressed = down;
      pass(down ? 'down' : 'up');
    },

    /**
     * @param {number} seconds @param {{ x: number, y: number }} heading @param {boolean} slow
     * @returns {{ x: number, y: number }} The part of the heading that pushes against the screen's edge.
     */
    move(seconds, heading, slow) {
      const pushing = { x: 0, y: 0 };
      const length = Math.hypot(heading.x, heading.y);
      if (length === 0) {
        velocity.x = velocity.y = 0;
        return pushing;
      }
      if (!placed) pass('move');
      const size = { x: innerWidth, y: innerHeight };
      const speed = (slow ? SLOW_SPEED : FULL_SPEED) * Math.min(size.x, size.y);
      // Easing rounds the corners, so that four keys in turn stir a circle.
      const ease = 1 - Math.exp(-seconds / EASE_SECONDS);
      for (const axis of /** @type {const} */ (['x', 'y'])) {
        velocity[axis] += ((heading[axis] / length) * speed - velocity[axis]) * ease;
        const wanted = place[axis] + velocity[axis] * seconds;
        place[axis] = clamp(wanted, MARGIN_PX, size[axis] - MARGIN_PX);
        if (place[axis] !== wanted) pushing[axis] = heading[axis];
      }
      pass('move');
      return pushing;
    },
  };
}
