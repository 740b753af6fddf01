// GLSL cannot include a C header, so a few enums are written twice. These hold the copies to the originals.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replace(/\/\/.*/g, '');

const COPIES = [
  { type: 'Effect', shader: 'prelude.glsl' },
  { type: 'CellForm', shader: 'prelude.glsl' },
  { type: 'ShapeKind', shader: 'shape_kinds.glsl' },
  { type: 'RibbonStyle', shader: 'ribbon_styles.glsl' },
];

for (const { type, shader } of COPIES) {
  test(`${shader} numbers ${type} as scene.h does`, () => {
    const body = read('src/view/scene.h').match(new RegExp(`\\{([^{}]*)\\} ${type};`))[1];
    const names = body.match(/\w+/g).filter((name) => !name.endsWith('_COUNT'));
    const source = read(`shaders/${shader}`);
    assert.ok(names.length > 1);
    names.forEach((name, value) => {
      assert.match(source, new RegExp(`\\b${name} = ${value}[,;]`));
    });
  });
}
