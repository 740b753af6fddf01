// What every peer needs to play one of the yardstick's scenes.
import { cpuMs } from '../measure.js';
import { DT, THRUST } from '../yardstick.js';

/** The corners of the dish wall, about two units apart, clockwise with y up. */
export function wallOf({ dish }) {
  const sides = Math.ceil(Math.PI * dish);
  const angleOf = (i) => (-2 * Math.PI * i) / sides;
  return Array.from({ length: sides }, (_, i) => ({
    x: dish * Math.cos(angleOf(i)),
    y: dish * Math.sin(angleOf(i)),
  }));
}

/**
 * Drives an engine that offers `position(i)`, `push(i, x, y)` and `step()`. Only its own step is timed: the
 * calls from JavaScript that set each force are free.
 */
export function drive(scene, engine) {
  const { count, r, headingX, headingY, pull } = scene;
  const x = scene.x.slice();
  const y = scene.y.slice();
  let steps = 0;
  return {
    timedStep() {
      const cos = THRUST * Math.cos(steps * DT);
      const sin = THRUST * Math.sin(steps++ * DT);
      for (let i = 0; i < count; i++) {
        const inward = pull / Math.sqrt(x[i] * x[i] + y[i] * y[i] + 1);
        const forceX = cos * headingX[i] - sin * headingY[i] - inward * x[i];
        engine.push(i, forceX, sin * headingX[i] + cos * headingY[i] - inward * y[i]);
      }
      const ms = cpuMs(engine.step);
      for (let i = 0; i < count; i++) [x[i], y[i]] = engine.position(i);
      return ms;
    },
    cells: () => ({ count, x, y, r }),
  };
}
