// How each organ is drawn on the bench. A cell's radius is 1, and outward is along x.

/** @typedef {CanvasRenderingContext2D} Pen */
/** Each adds to the pen's path. `beat` is a phase. @typedef {(pen: Pen, beat: number, vigour: number) => void} Figure */

const TAU = 2 * Math.PI;

/** @param {Pen} pen @param {number} x @param {number} y @param {number} radius */
export function ring(pen, x, y, radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TAU);
}

/** @param {Pen} pen @param {number[]} points Each x and y in turn. */
function line(pen, ...points) {
  pen.moveTo(points[0], points[1]);
  for (let i = 2; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
}

/** What sticks out into the water. @type {Record<string, Figure | undefined>} */
export const LIMBS = {
  mouth(pen, beat, vigour) {
    for (const side of [-0.5, 0, 0.5]) {
      const [lean, tip] = [side + 0.16 * Math.sin(beat + 2 * side), 1.25 + 0.4 * vigour];
      line(pen, Math.cos(side), Math.sin(side), tip * Math.cos(lean), tip * Math.sin(lean));
    }
  },
  tail(pen, beat, vigour) {
    const length = 0.6 + 2.4 * vigour;
    pen.moveTo(0.9, 0);
    for (let along = 0.1; along < 1.05; along += 0.1) {
      pen.lineTo(0.9 + length * along, 0.4 * vigour * along * Math.sin(7 * along - 1.5 * beat));
    }
  },
  tooth: (pen, _, vigour) => line(pen, 0.85, -0.4, 1.3 + 0.6 * vigour, 0, 0.85, 0.4),
  frond(pen, beat, vigour) {
    const [tip, sway] = [1.6 + 0.8 * vigour, 0.12 * Math.sin(beat / 3)];
    pen.moveTo(0.9, 0);
    pen.quadraticCurveTo(1.5, -0.75, tip, sway);
    pen.quadraticCurveTo(1.5, 0.75, 0.9, 0);
  },
};

/** What marks the cell itself. @type {Record<string, Figure | undefined>} */
export const EMBLEMS = {
  mouth(pen) {
    pen.moveTo(0.38, -0.32);
    pen.bezierCurveTo(-0.5, -0.55, -0.5, 0.55, 0.38, 0.32);
  },
  womb(pen, beat, vigour) {
    ring(pen, -0.1, 0.08, 0.28);
    ring(pen, 0.26, -0.22, 0.1 + 0.04 * vigour * Math.sin(beat / 3));
  },
  frond(pen) {
    line(pen, -0.42, 0, 0.45, 0);
    line(pen, 0.2, -0.3, -0.12, 0, 0.2, 0.3);
  },
  vein(pen) {
    line(pen, -0.42, 0, 0, 0, 0.3, -0.32);
    line(pen, 0, 0, 0.3, 0.32);
  },
  tail(pen) {
    line(pen, -0.05, -0.3, -0.38, 0, -0.05, 0.3);
    line(pen, 0.33, -0.3, 0, 0, 0.33, 0.3);
  },
  pump(pen, beat, vigour) {
    ring(pen, 0, 0, 0.38 + 0.05 * vigour * Math.sin(beat / 2));
    ring(pen, 0, 0, 0.1);
  },
  tooth: (pen) => line(pen, -0.25, -0.33, 0.42, 0, -0.25, 0.33, -0.25, -0.33),
  bone(pen) {
    line(pen, -0.22, 0.22, 0.22, -0.22);
    ring(pen, -0.27, 0.27, 0.1);
    ring(pen, 0.27, -0.27, 0.1);
  },
  eye(pen, beat) {
    ring(pen, 0, 0, 0.42);
    ring(pen, 0.14, 0.1 * Math.sin(beat / 5), 0.09);
  },
  voice(pen) {
    for (const radius of [0.08, 0.4, 0.72]) {
      pen.moveTo(-0.32 + radius * Math.cos(0.7), -radius * Math.sin(0.7));
      pen.arc(-0.32, 0, radius, -0.7, 0.7);
    }
  },
};
