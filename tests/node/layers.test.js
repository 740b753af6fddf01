// The layers of src/ depend on each other one way, and only the renderer knows GL.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const SRC = new URL('../../src/', import.meta.url);

/** What each layer may include besides itself: a layer's folder, or one header. */
const MAY_INCLUDE = {
  base: [],
  physics: ['base/'],
  world: ['base/', 'physics/'],
  game: ['base/', 'physics/', 'world/'],
  view: ['base/', 'physics/', 'world/', 'game/'],
  render: ['base/', 'view/scene.h'],
  app: ['base/', 'physics/', 'world/', 'game/', 'view/', 'render/'],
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
