// The saves in tests/saves. Each is `v<format>-<name>.cellula`, with its facts beside it, and never changes.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

const FOLDER = new URL('saves/', import.meta.url);

/** Such as `v1-dish-middle`. */
export const SAVED_GAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.cellula'))
  .map((file) => file.replace('.cellula', ''));

export const fileOf = (name) => readFile(new URL(`${name}.cellula`, FOLDER));

export const factsPath = (name) => new URL(`${name}.json`, FOLDER);

export const recordedFacts = async (name) => JSON.parse(await readFile(factsPath(name), 'utf8'));
