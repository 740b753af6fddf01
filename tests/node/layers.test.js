// The layers of src/ depend on each other one way, and only the renderer knows GL.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';

const SRC = new URL('../../src/', import.meta.url);

/** What each layer may include besides itself: a layer's folder, or one header. */
const MAY_INCLUDE = {
  base: [],
  physics: ['base/'],
  world: ['base/', 'physics/'],
  game: ['base/', 'physics/', 'world/'],
  view: ['base/', 'physics/', 'world/', 'game/'],
  input: ['base/', 'physics/', 'world/', 'game/', 'view/'],
  lab: ['base/', 'physics/', 'world/', 'game/', 'view/', 'input/'],
  render: ['base/', 'view/scene.h'],
  app: ['base/', 'physics/', 'world/', 'game/', 'view/', 'input/', 'lab/', 'render/'],
};

/** Why `file` may not include `header`, which is written with its quotes or brackets. */
function objection(file, header) {
  const layer = file.split('/')[0];
  const path = header.slice(1, -1);
  if (!Object.hasOwn(MAY_INCLUDE, layer)) return `${layer} is not a layer`;
  if (/^(GL|EGL|webgl)/.test(path)) return layer === 'render' ? null : 'only render/ may call GL';
  if (header.startsWith('<') && !Object.hasOwn(MAY_INCLUDE, path.split('/')[0])) return null;
  // The renderer includes the scene, so it sees whatever the scene includes.
  const allowed = file === 'view/scene.h' ? ['base/'] : [`${layer}/`, ...MAY_INCLUDE[layer]];
  if (!path.includes('..') && allowed.some((start) => path.startsWith(start))) return null;
  return `it may include only ${allowed.join(', ')}`;
}

test('includes in src/ run one way', () => {
  const files = readdirSync(SRC, { recursive: true }).filter((file) => /\.[ch]$/.test(file));
  const includes = files.flatMap((file) => {
    const lines = readFileSync(new URL(file, SRC), 'utf8').matchAll(/^\s*#\s*include\s*([<"].+?[>"])/gm);
    return [...lines].map(([, header]) => ({ file, header, why: objection(file, header) }));
  });
  assert.ok(includes.length > 0);
  const faults = includes.filter(({ why }) => why);
  assert.deepEqual(
    faults.map(({ file, header, why }) => `${file} includes ${header}: ${why}`),
    [],
  );
});

const MOST_FILES_IN_A_FOLDER = 40;

/** A circle of modules that includes `start`, or null. `uses` maps each module to those that it includes. */
function circleThrough(start, uses) {
  const trails = new Map([[start, [start]]]);
  for (const [module, trail] of trails) {
    for (const next of uses.get(module) ?? []) {
      if (next === start) return [...trail, start].join(' → ');
      if (!trails.has(next)) trails.set(next, [...trail, next]);
    }
  }
  return null;
}

test('no modules, a header with its source, include one another in a circle', () => {
  const uses = new Map();
  for (const file of readdirSync(SRC, { recursive: true }).filter((name) => /\.[ch]$/.test(name))) {
    const module = file.slice(0, -2);
    const lines = readFileSync(new URL(file, SRC), 'utf8').matchAll(/^\s*#\s*include\s*[<"](.+?)\.h[>"]/gm);
    const others = [...lines].map(([, other]) => other).filter((other) => other !== module);
    uses.set(module, [...(uses.get(module) ?? []), ...others]);
  }
  assert.deepEqual([...uses.keys()].map((module) => circleThrough(module, uses)).filter(Boolean), []);
});

test('a circle is found, however long', () => {
  const uses = new Map(Object.entries({ a: ['b'], b: ['c', 'd'], c: ['a'], d: [], e: ['a'] }));
  assert.equal(circleThrough('a', uses), 'a → b → c → a');
  assert.equal(circleThrough('e', uses), null);
});

test(`no folder of src/ holds more than ${MOST_FILES_IN_A_FOLDER} files`, () => {
  const folders = readdirSync(SRC, { recursive: true })
    .filter((name) => /\.[ch]$/.test(name))
    .map((file) => dirname(file));
  const isCrowded = (folder) => folders.filter((other) => other === folder).length > MOST_FILES_IN_A_FOLDER;
  assert.deepEqual([...new Set(folders)].filter(isCrowded), []);
});

test('an include against the order is caught, however it is spelled', () => {
  assert.ok(objection('physics/hash.c', '"world/cells.h"'));
  assert.ok(objection('physics/hash.c', '<world/cells.h>'));
  assert.ok(objection('physics/hash.c', '"physics/../world/cells.h"'));
  assert.ok(objection('render/cells.c', '"view/camera/camera.h"'));
  assert.ok(objection('view/scene.h', '"world/cells.h"'));
  assert.ok(objection('view/camera/camera.c', '<GLES3/gl3.h>'));
  assert.ok(objection('utils/misc.c', '"base/types.h"'));
  assert.equal(objection('render/cells.c', '"view/scene.h"'), null);
});

/** The sources whose paths match, without their comments. */
function sourcesIn(folders) {
  return readdirSync(SRC, { recursive: true })
    .filter((file) => /\.[ch]$/.test(file) && folders.test(file))
    .map((file) => ({ file, code: readFileSync(new URL(file, SRC), 'utf8').replace(/\/\/.*/g, '') }));
}

const matchesIn = (sources, pattern) =>
  sources.flatMap(({ file, code }) => [...code.matchAll(pattern)].map(([text]) => `${file}: ${text}`));

test('the view holds the game only by const pointers, and sends it nothing', () => {
  const changes = /(?<!const )\b(Game|Cosmos|Universe|Factory|Events) \*|\bcommand_\w+|\bevents_a\w+/g;
  assert.deepEqual(matchesIn(sourcesIn(/^view\//), changes), []);
  assert.notDeepEqual(matchesIn(sourcesIn(/^input\//), changes), []);
});

test('from the game up, an act is named only in its own folders and in the tables of them', () => {
  const names =
    /\b(ACT|HABITAT)_(?!COUNT\b|FIRST\b|LAST\b|KEYS\b|GOALS\b|WILD\b|SANDBOX\b|HERD\b|UNJAM\b|SORT\b)[A-Z]+\b|\b(pond|finale|heartbeat)_\w+|"[\w/]*\/(pond|body|return|culture)\//g;
  const isOwn = ({ file }) =>
    /\/(acts|format1|pond|body|return|culture)\/|(habitat_views|presenters|act_inputs)\.c$/.test(file);
  const sources = sourcesIn(/^(game|view|input|lab|render|app)\//);
  assert.deepEqual(
    matchesIn(
      sources.filter((source) => !isOwn(source)),
      names,
    ),
    [],
  );
  assert.notDeepEqual(matchesIn(sources.filter(isOwn), names), []);
});

test('no function from the view up keeps scratch in a static', () => {
  assert.deepEqual(matchesIn(sourcesIn(/^(view|input|lab|render|app)\//), /^ +static (?!const)\S.*/gm), []);
});

test('no rule names a species: only the starters, the story and the migration do', () => {
  const species = /rotifer|amoeba|worm|borer|sponge|beacon|hydra/gi;
  const mayName = ({ file }) => /\/(acts|format1)\/|\/starters\.c$/.test(file);
  const sources = sourcesIn(/^(physics|world|game|input|render|app)\//);
  assert.deepEqual(
    matchesIn(
      sources.filter((source) => !mayName(source)),
      species,
    ),
    [],
  );
  assert.notDeepEqual(matchesIn(sources.filter(mayName), species), []);
});
