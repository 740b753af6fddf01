// The player's settings. They live in IndexedDB, because on itch.io all games share one localStorage quota.

const DATABASE = 'cellula-settings';
const STORE = 'settings';
const RECORD = 'current';
const LONGEST_WAIT_MS = 1500;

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
/** @type {IDBDatabase | undefined} */
let database;
let lastWriteFailed = false;

/** @param {string} name @param {any} value */
function isValid(name, value) {
  const usual = Reflect.get(settings, name);
  if (!Object.hasOwn(settings, name) || value === null || typeof value !== typeof usual) return false;
  const range = Reflect.get(RANGES, name);
  if (range) return value >= range.least && value <= range.most;
  if (typeof value === 'string') return Object.hasOwn(Reflect.get(CHOICES, name), value);
  return typeof value === 'boolean' || Object.values(value).every((text) => typeof text === 'string');
}

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function notify() {
  for (const listener of listeners) listener();
}

async function read() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = await settled(opening);
  const stored = await settled(opened.transaction(STORE).objectStore(STORE).get(RECORD));
  for (const [name, value] of Object.entries(stored ?? {})) {
    if (isValid(name, value)) Reflect.set(settings, name, value);
  }
  database = opened;
  notify();
}

function write() {
  try {
    const transaction = database?.transaction(STORE, 'readwrite');
    if (!transaction) return;
    transaction.oncomplete = transaction.onabort = (event) => {
      lastWriteFailed = event.type === 'abort';
    };
    transaction.objectStore(STORE).put(settings, RECORD);
    transaction.commit();
  } catch {
    lastWriteFailed = true;
  }
}

/** Never rejects, and never waits long: without storage, the defaults hold. */
export function loadSettings() {
  return Promise.race([
    read().catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}

export function settingsPersist() {
  return database !== undefined && !lastWriteFailed;
}

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  write();
  notify();
}

/** Calls `listener` now, and after every change. @param {() => void} listener */
export function followSettings(listener) {
  listeners.push(listener);
  listener();
}
