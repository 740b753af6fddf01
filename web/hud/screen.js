// The screen's size, and the parts of it that the interface covers. They are measured when they change,
// because measuring in a frame would force a layout.
import { followSettings } from '../settings.js';

/** @typedef {ReturnType<typeof watchScreen>} Screen */

/** @param {() => void} onChange */
export function watchScreen(onChange) {
  /** @type {Element[]} */
  const covers = [];
  /** @type {DOMRect[]} */
  let boxes = [];
  const observer = new ResizeObserver(measure);

  const screen = {
    width: 0,
    height: 0,
    rem: 0,

    /** @param {Iterable<Element>} nodes */
    addCovers(nodes) {
      for (const node of nodes) {
        covers.push(node);
        observer.observe(node);
      }
    },

    /** Whether the interface covers any of this box. @param {number} x @param {number} y @param {number} halfWidth @param {number} halfHeight */
    isCovered(x, y, halfWidth, halfHeight) {
      return boxes.some(
        (box) =>
          x + halfWidth > box.left &&
          x - halfWidth < box.right &&
          y + halfHeight > box.top &&
          y - halfHeight < box.bottom,
      );
    },
  };

  function measure() {
    screen.width = innerWidth;
    screen.height = innerHeight;
    screen.rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    boxes = covers
      .map((node) => node.getBoundingClientRect())
      .filter((box) => box.width > 0 && box.height > 0);
    onChange();
  }

  addEventListener('resize', measure);
  followSettings(measure);
  return screen;
}
