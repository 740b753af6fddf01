// The player's settings. They live in IndexedDB, because on itch.io all games share one localStorage quota.
import { answerTo, Connection } from './storage.js';

const NAME = 'cellula-settings';
const LONGEST_WAIT_MS = 1500;

/** Each setting is a record of its own, so a tab writes only what it changed. The first release had this one. */
const ALL_IN_ONE = 'current';

export const RANGES = {
  effectsVolume: { least: 0, most: 1, step: 0.05 },
  musicVolume: { least: 0, most: 1, step: 0.05 },
  interfaceScale: { least: 0.8, most: 1.5, step: 0.1 },
  wheelSensitivity: { least: 0.25, most: 3, step: 0.25 },
};

/** Each choice's name, by its value. */
export const CHOICES = {
  motion: { system: 'As the system', full: 'Full', reduced: 'Reduced' },
  notation: { words: 'Words (1.5 billion)', scientific: 'Scientific (1.5×10⁹)' },
  quality: { auto: 'Automatic', high: 'High', medium: 'Medium', low: 'Low' },
};

export const settings = {
  effectsVolume: 0.8,
  musicVolume: 0.8,
  muted: false,
  interfaceScale: 1,
  wheelSensitivity: 1,
  motion: 'system',
  notation: 'words',
  quality: 'auto',
  colourBlind: false,
  /** The codes of the keys that were rebound, by action, with spaces between. @type {Record<string, string>} */
  keys: {},
  /** What this keyboard was seen to type, by code. @type {Record<string, string>} */
  letters: {},
};

/** @typedef {typeof settings} Settings */

/** @type {(() => void)[]} */
const listeners = [];
const connection = new Connection(NAME, ['settings']);
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** The names that the address has set. @type {Set<string>} */
const overridden = new Set();
/** @type {Partial<Settings>} */
let unwritten = {};
let isStored = false;

/** @param {string} name @param {any} value */
function isValid(name, value) {
  const usual = Reflect.get(settings, name);
  if (!Object.hasOwn(settings, name) || value === null || typeof value !== typeof usual) return false;
  const range = Reflect.get(RANGES, name);
  if (range) return value >= range.least && value <= range.most;
  if (typeof value === 'string') return Object.hasOwn(Reflect.get(CHOICES, name), value);
  return typeof value === 'boolean' || Object.values(value).every((text) => typeof text === 'string');
}

function notify() {
  for (const listener of listeners) listener();
}

async function read() {
  const [names, values] = await connection.transact('readonly', (stores) =>
    Promise.all([answerTo(stores.settings.getAllKeys()), answerTo(stores.settings.getAll())]),
  );
  const records = Object.fromEntries(names.map((name, i) => [name, values[i]]));
  const before = JSON.stringify(settings);
  for (const [name, value] of Object.entries({ ...records[ALL_IN_ONE], ...records })) {
    if (isValid(name, value) && !overridden.has(name) && !(name in unwritten))
      Reflect.set(settings, name, value);
  }
  if (JSON.stringify(settings) !== before) notify();
}

async function write() {
  const writing = unwritten;
  if (Object.keys(writing).length === 0) return;
  await connection.transact('readwrite', (stores) => {
    for (const [name, value] of Object.entries(writing)) stores.settings.put(value, name);
    stores.settings.transaction.commit();
  });
  if (unwritten === writing) unwritten = {};
  otherTabs?.postMessage(null);
}

/** Stores what was changed here, and takes in what other tabs have changed. Without storage, nothing is. */
async function exchange() {
  isStored = await write()
    .then(read)
    .then(
      () => true,
      () => false,
    );
}

/** Never rejects, and never waits long: without storage, the defaults hold. */
export function loadSettings() {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = exchange;
  // In WebKit that channel does not reach the other tabs of a file.
  addEventListener('focus', exchange);
  return Promise.race([exchange(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

export function settingsPersist() {
  return isStored;
}

/** For this page alone, and until the player changes them. @param {Partial<Settings>} values */
export function overrideSettings(values) {
  Object.assign(settings, values);
  for (const name of Object.keys(values)) overridden.add(name);
}

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  unwritten = { ...unwritten, ...changed };
  for (const name of Object.keys(changed)) overridden.delete(name);
  exchange();
  notify();
}

/** Calls `listener` now, and after every change. @param {() => void} listener */
export function followSettings(listener) {
  listeners.push(listener);
  listener();
}
