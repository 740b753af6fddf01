// The settings panel.
import { element, setAttribute, setShown, setText, whenChanged } from '../dom.js';
import { sliderField, switchField } from '../hud/widgets.js';
import { CHOICES, changeSettings, RANGES, settings, settingsPersist } from '../settings.js';

/** A key or another tab may change a setting while it shows. @typedef {import('../hud/panels.js').LiveContent} Row */

/** @param {keyof typeof RANGES} key @param {string} name @param {'input' | 'change'} [applyOn] @returns {Row} */
function slider(key, name, applyOn = 'input') {
  const { node, input, reading } = sliderField(name, RANGES[key]);
  function read() {
    setText(reading, `${Math.round(100 * input.valueAsNumber)}%`);
    setAttribute(input, 'aria-valuetext', reading.textContent ?? '');
  }
  // Not on every refresh, which would undo a drag that has yet to be applied.
  const show = whenChanged((/** @type {number} */ value) => {
    input.valueAsNumber = value;
    read();
  });
  input.addEventListener('input', read);
  input.addEventListener(applyOn, () => changeSettings({ [key]: input.valueAsNumber }));
  return { node, refresh: () => show(settings[key]) };
}

/** @param {'muted' | 'colourBlind'} key @param {string} name @returns {Row} */
function toggle(key, name) {
  const { node, input } = switchField(name, (on) => changeSettings({ [key]: on }));
  return { node, refresh: () => Object.assign(input, { checked: settings[key] }) };
}

/** @param {keyof typeof CHOICES} key @param {string} name @returns {Row} */
function choice(key, name) {
  const options = Object.entries(CHOICES[key]).map(([value, label]) => element('option', { value }, label));
  const select = element('select', { 'aria-label': name }, ...options);
  const show = whenChanged((/** @type {string} */ value) => Object.assign(select, { value }));
  select.addEventListener('change', () => changeSettings({ [key]: select.value }));
  return { node: element('label', { class: 'field' }, name, select), refresh: () => show(settings[key]) };
}

/** @returns {Row} */
export function buildSettings() {
  const fleeting = element(
    'p',
    { class: 'muted' },
    'The browser is not keeping data for this page, so these last only until it closes.',
  );
  const groups = {
    Sound: [slider('effectsVolume', 'Effects'), slider('musicVolume', 'Music'), toggle('muted', 'Mute')],
    Picture: [
      choice('quality', 'Quality'),
      choice('motion', 'Motion'),
      toggle('colourBlind', 'Colour-blind palette'),
    ],
    Interface: [
      // Rescaling in the middle of a drag would move the slider from under the pointer.
      slider('interfaceScale', 'Interface scale', 'change'),
      slider('wheelSensitivity', 'Wheel sensitivity'),
      choice('notation', 'Large numbers'),
    ],
  };
  const nodes = Object.entries(groups).flatMap(([name, rows]) => [
    element('h3', {}, name),
    ...rows.map(({ node }) => node),
  ]);
  return {
    node: element('div', {}, fleeting, ...nodes),
    refresh() {
      setShown(fleeting, !settingsPersist());
      for (const row of Object.values(groups).flat()) row.refresh();
    },
  };
}
