// A lab scene's live counters, sliders and switches.
import { createSpeciesGlance } from '../aquarium/species.js';
import { element, keyedList, setAttribute, setShown, setText, whenChanged } from '../dom.js';
import { formatCount } from '../numbers.js';
import { icon } from './icons.js';
import { showToast } from './notices.js';
import { commandButton, sliderField, switchField } from './widgets.js';

/** @typedef {import('./link.js').Link} Link */
/** @typedef {import('../hud-model.js').Slider} Slider */
/** @typedef {import('../hud-model.js').Switch} Switch */
/** @typedef {{ frameMs: number, simulationMs: number, drawMs: number }} Timing */

const SLIDER_STEPS = 120;
const AVERAGE_OVER_MS = 500;
const ROOMY_WIDTH_PX = 700;

/** Whether the scene is one to watch, with no cells in it. @param {import('../hud-model.js').Hud} hud */
export function isScenery({ scene }) {
  return scene === 'swarm' || scene === 'lava';
}

/** @param {Slider} slider @param {number} position */
function valueAt({ least, most, logarithmic }, position) {
  const share = position / SLIDER_STEPS;
  const value = logarithmic
    ? Math.round(Number((least * (most / least) ** share).toPrecision(2)))
    : least + (most - least) * share;
  return Math.min(Math.max(value, least), most);
}

/** @param {Slider} slider */
function positionOf({ least, most, value, logarithmic }) {
  const share = logarithmic
    ? Math.log(value / least) / Math.log(most / least)
    : (value - least) / (most - least);
  return Math.round(share * SLIDER_STEPS);
}

/** @param {Link} link @param {Slider} first */
function createSlider(link, first) {
  const { node, input, reading } = sliderField(first.name, { least: 0, most: SLIDER_STEPS, step: 1 });
  const chosen = () => valueAt(first, input.valueAsNumber);
  let dragging = false;
  /** @type {number | undefined} */
  let shown;

  /** @param {number} value */
  function read(value) {
    setText(reading, first.logarithmic ? formatCount(value) : value.toFixed(2));
    setAttribute(input, 'aria-valuetext', reading.textContent ?? '');
  }

  function apply() {
    dragging = false;
    if (!link.send({ type: 'slider', key: first.key, value: chosen() }, input)) shown = undefined;
  }

  // A new count rebuilds the scene, so it waits for the drag's end.
  input.addEventListener(first.logarithmic ? 'change' : 'input', apply);
  input.addEventListener('input', () => read(chosen()));
  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    input.addEventListener(type, () => {
      dragging = type === 'pointerdown';
    });
  }

  return {
    node,
    /** @param {Slider} slider */
    update(slider) {
      if (dragging || slider.value === shown) return;
      shown = slider.value;
      if (slider.value !== chosen()) input.valueAsNumber = positionOf(slider);
      read(slider.value);
    },
  };
}

/** @param {Link} link @param {Switch} first */
function createSwitch(link, { key, name }) {
  const { node, input } = switchField(name, (on) => link.send({ type: 'switch', key, on }, input));
  return {
    node,
    /** @param {Switch} latest */
    update({ on }) {
      input.checked = on;
    },
  };
}

/** @param {Timing} timing The newest frame's. */
function createTimes(timing) {
  const names = ['fps', 'frame', 'simulation', 'draw'];
  const values = names.map(() => element('dd', {}, '–'));
  const node = element(
    'dl',
    { class: 'times' },
    ...names.map((name, i) => element('div', {}, element('dt', {}, name), values[i])),
  );
  let frames = 0;
  let sums = [0, 0, 0];
  return {
    node,
    update() {
      frames++;
      sums = [sums[0] + timing.frameMs, sums[1] + timing.simulationMs, sums[2] + timing.drawMs];
      if (sums[0] < AVERAGE_OVER_MS) return;
      const texts = [
        ((1000 * frames) / sums[0]).toFixed(0),
        ...sums.map((sum) => `${(sum / frames).toFixed(1)} ms`),
      ];
      for (const [i, value] of values.entries()) setText(value, texts[i]);
      frames = 0;
      sums = [0, 0, 0];
    },
  };
}

/** @param {Link} link @param {Timing} timing @returns {import('../hud-model.js').Piece} */
export function createLabBench(link, timing) {
  const title = element('span', { class: 'goal-text' });
  const times = createTimes(timing);
  const species = createSpeciesGlance(link);
  const sliders = element('div');
  const switches = element('div');
  const effects = element(
    'details',
    {},
    element('summary', {}, element('span', { class: 'eyebrow' }, 'Switches'), icon('arrow')),
    switches,
  );
  const randomise = commandButton(link, 'Randomise', () => ({ type: 'action', key: 'randomise' }));
  const node = element(
    'details',
    { id: 'lab-bench', class: 'surface', open: innerWidth > ROOMY_WIDTH_PX ? '' : undefined },
    element('summary', {}, title, icon('arrow')),
    species.node,
    sliders,
    effects,
    randomise,
    times.node,
  );
  const showSliders = keyedList(
    sliders,
    (/** @type {Slider} */ slider) => slider.key,
    (slider) => createSlider(link, slider),
  );
  const showSwitches = keyedList(
    switches,
    (/** @type {Switch} */ item) => item.key,
    (item) => createSwitch(link, item),
  );
  const welcome = whenChanged(
    (/** @type {boolean} */ isAquarium) =>
      isAquarium &&
      showToast({
        title: 'The aquarium',
        text: 'Every speck is a creature that eats, buds and mutates. Zoom in to watch, or release one of your own.',
      }),
  );

  return {
    node,
    update(hud) {
      welcome(hud.scene === 'aquarium');
      const inLab = hud.scene !== 'story';
      setShown(node, inLab && !hud.challenge);
      if (!inLab) return;
      setText(title, hud.scene);
      times.update();
      species.update(hud);
      showSliders(hud.sliders);
      showSwitches(hud.switches);
      setShown(effects, hud.switches?.length);
      setShown(randomise, isScenery(hud));
    },
  };
}
