// GLSL and CSS cannot include C, so a few values are written twice. These hold the copies to the originals.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replace(/\/\/.*/g, '');

const COPIES = [
  { type: 'Effect', shader: 'prelude.glsl' },
  { type: 'CellForm', shader: 'prelude.glsl' },
  { type: 'ShapeKind', shader: 'shape_kinds.glsl' },
  { type: 'LimbKind', shader: 'limbs.glsl' },
  { type: 'RibbonStyle', shader: 'ribbon_styles.glsl' },
  { type: 'TintTable', shader: 'dot.glsl' },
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

test('dot.glsl has the numbers that the C gives the same names', () => {
  const inC = read('src/view/scene.h') + read('src/view/cells/cell_tints.h');
  const copies = [...read('shaders/dot.glsl').matchAll(/\b((?:TINT|DOT)_\w+) = ([\d.]+)/g)];
  assert.ok(copies.length > 5);
  for (const [, name, value] of copies) {
    const [, number, shift = 0] = inC.match(new RegExp(`\\b${name} = (\\d+)(?: << (\\d+))?`));
    assert.equal(Number(value), number << shift, name);
  }
});

test('the interface colours the kinds as the world does, in both palettes', () => {
  const inC = [
    ...read('src/view/universe/palette.c').matchAll(/_COLOURS\[KIND_COUNT\] *= \{(.*)\}/g),
  ].flatMap(([, row]) => row.match(/(?<=0x)\w+/g));
  const inCss = read('web/styles/base.css').match(/(?<=--(stem|leaf|muscle|shell|nerve): #)\w+/g);
  assert.equal(inC.length, 10);
  assert.deepEqual(inCss, inC);
});
