// The settings panel.
import { element, setAttribute, setText } from '../dom.js';
import { sliderField, switchField } from '../hud/widgets.js';
import { CHOICES, changeSettings, RANGES, settings, settingsPersist } from '../settings.js';

/** @param {keyof typeof RANGES} key @param {string} name @param {'input' | 'change'} [applyOn] */
function slider(key, name, applyOn = 'input') {
  const { node, input, reading } = sliderField(name, RANGES[key]);
  function read() {
    setText(reading, `${Math.round(100 * input.valueAsNumber)}%`);
    setAttribute(input, 'aria-valuetext', reading.textContent ?? '');
  }
  input.valueAsNumber = settings[key];
  input.addEventListener('input', read);
  input.addEventListener(applyOn, () => changeSettings({ [key]: input.valueAsNumber }));
  read();
  return node;
}

/** @param {'muted' | 'colourBlind'} key @param {string} name */
function toggle(key, name) {
  const { node, input } = switchField(name, (on) => changeSettings({ [key]: on }));
  input.checked = settings[key];
  return node;
}

/** @param {keyof typeof CHOICES} key @param {string} name */
function choice(key, name) {
  const options = Object.entries(CHOICES[key]).map(([value, label]) => element('option', { value }, label));
  const select = element('select', { 'aria-label': name }, ...options);
  select.value = settings[key];
  select.addEventListener('change', () => changeSettings({ [key]: select.value }));
  return element('label', { class: 'field' }, name, select);
}

export function buildSettings() {
  return element(
    'div',
    {},
    !settingsPersist() &&
      element(
        'p',
        { class: 'muted' },
        'The browser is not keeping data for this page, so these last only until it closes.',
      ),
    element('h3', {}, 'Sound'),
    slider('effectsVolume', 'Effects'),
    slider('musicVolume', 'Music'),
    toggle('muted', 'Mute'),
    element('h3', {}, 'Picture'),
    choice('quality', 'Quality'),
    choice('motion', 'Motion'),
    toggle('colourBlind', 'Colour-blind palette'),
    element('h3', {}, 'Interface'),
    // Rescaling in the middle of a drag would move the slider from under the pointer.
    slider('interfaceScale', 'Interface scale', 'change'),
    slider('wheelSensitivity', 'Wheel sensitivity'),
    choice('notation', 'Large numbers'),
  );
}
