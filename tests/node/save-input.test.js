// What players give to Import, good and bad.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { start } from '../harness.js';
import { forge, takeApart } from '../save-format.js';
import { fileOf } from '../saved-games.js';

const NAME = '<img src=x onerror=alert(1)> 細胞';
const saved = await start({ scene: 'sandbox', cells: 7, seed: 9 });
saved.run(2);
saved.send({ type: 'name', cell: 3, name: NAME });
const [file, code] = [await saved.save(), await saved.saveText()];
const game = await start();

async function assertLoads(input, what) {
  game.restart({ scene: 'lava' });
  assert.deepEqual(await game.load(input), { ok: true }, what);
  assert.equal(game.hash(), saved.hash(), what);
}

async function assertRefused(input, cause, what) {
  const before = [game.hash(), game.status(), game.ask('memory')];
  const result = await game.load(input);
  assert.equal(result.ok, false, what);
  assert.match(result.reason, cause, what && `${what}: ${result.reason}`);
  assert.deepEqual([game.hash(), game.status(), game.ask('memory')], before, what);
}

const wrap = (between) => code.match(/.{1,61}/g).join(between);
const wide = (text) => Buffer.from(text, 'utf16le');

test('a save loads on its own stage, and its preview loads nothing', async () => {
  const preview = { scene: 'sandbox', act: null, seconds: 2, cells: 7, totalCells: 7 };
  game.restart({ scene: 'lava' });
  assert.deepEqual(game.preview(code), { ok: true, preview });
  assert.equal(game.status().scene, 'lava');
  for (const input of [
    file,
    file.buffer,
    Buffer.concat([file, file]).subarray(file.length),
    saved.saveAtOnce(),
  ]) {
    await assertLoads(input);
  }
  assert.equal(game.status().scene, 'sandbox');
  game.send({ type: 'dive', cell: 3 });
  assert.equal(game.ask('hud').breadcrumb.at(-1).name, NAME);
});

test('a code survives chat programs, mail and editors', async () => {
  assert.match(code, /^[A-Z0-9]+$/);
  const forms = {
    wrapped: wrap('\r\n'),
    indented: `\t${wrap('\n    ')}\n\n`,
    'quoted in a reply': `On Friday, someone wrote:\n> > ${wrap('\n> > ')}\n\nThanks!`,
    'in a fence': `\`\`\`text\n${wrap('\n')}\n\`\`\``,
    'in curly quotes': `my Cellula save: “${code}”.`,
    'with invisible characters': `\ufeff${wrap('\u200b\u00ad\u00a0\u2060\u200e')}`,
    hyphenated: wrap('-\n'),
    'in lower case': code.toLowerCase(),
    'in full-width letters': code.replace(/./g, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
    ),
    'as HTML': `<p>&quot;${wrap('<br />&gt;&nbsp;')}&quot;</p>`,
    'as JSON': JSON.stringify(wrap('\r\n')),
    'in a link': encodeURIComponent(wrap('\n> ')),
    'pasted twice': code + code,
    'pasted into itself': code.slice(0, 99) + code + code.slice(99),
    'as UTF-8': Buffer.from(`\ufeff“${wrap('\r\n')}”`),
    'as Latin-1': Buffer.from(`«${wrap('\u00a0')}»`, 'latin1'),
    'as UTF-16': wide(`\ufeff″${wrap('\u3042\r\n')}`),
    'as big-endian UTF-16': wide(`\ufeff${wrap('\u3000')}`).swap16(),
    'as HTML in UTF-16 without a mark': wide(`“${wrap('<br />&nbsp;')}”`),
    'as big-endian UTF-16 without a mark': wide(code).swap16(),
  };
  for (const [what, form] of Object.entries(forms)) await assertLoads(form, what);
});

test('two different codes are refused as that', async () => {
  game.restart({ scene: 'swarm' });
  await assertRefused(`${code}\n${await game.saveText()}`, /more than one/);
});

test('a cut file or code is refused as cut', async () => {
  for (let length = 1; length < file.length; length += length < 140 ? 1 : 37) {
    await assertRefused(file.subarray(0, length), /cut/, `${length} bytes`);
  }
  for (const length of [8, 9, 100, code.length >> 1, code.length - 5, code.length - 1]) {
    await assertRefused(code.slice(0, length), /cut/, `${length} letters`);
  }
  await assertRefused(code.slice(3), /cut/);
  for (const gap of [1, 8, 61]) await assertRefused(code.slice(0, 400) + code.slice(400 + gap), /cut/);
});

test('any flipped bit is refused as damage', async () => {
  for (let at = 0; at < file.length; at += at < 140 || at > file.length - 30 ? 1 : 13) {
    await assertRefused(file.with(at, file[at] ^ (1 << (at % 8))), /damaged/, `byte ${at}`);
  }
  for (let at = 8; at < code.length - 4; at += at < 30 || at > code.length - 40 ? 1 : 29) {
    const changed = code.slice(0, at) + (code[at] === 'Q' ? '9' : 'Q') + code.slice(at + 1);
    await assertRefused(changed, /damaged/, `letter ${at}`);
  }
  await assertRefused(Buffer.concat([file, file]), /damaged/);
});

test('other things are refused as what they are', async () => {
  const png = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(500, 7)]);
  for (const input of [png, gzipSync('{}'), '{"cookies":12}', btoa('2.052||1700000000'), Buffer.alloc(300)]) {
    await assertRefused(input, /not a Cellula save.*another game/);
  }
  for (const input of ['', ' \n', new Uint8Array()]) await assertRefused(input, /empty/);
  for (const input of [undefined, null, 7, {}, [1, 2]]) await assertRefused(input, /bytes of a file/);
  await assertRefused(forge({ ...takeApart(file), version: 3 }), /newer version/);
});

test('input over the limit, or that inflates past what it states, is refused as too large', async () => {
  const parts = takeApart(file);
  const limit = game.saveLimit();
  await assertRefused(new Uint8Array(limit + 1), /too large.*128 MB/);
  await assertRefused('A'.repeat(limit + 1), /too large.*128 MB/);
  await assertRefused(forge({ ...parts, contentsSize: limit }), /too large.*128 MB/);

  // A gigabyte of zeros, from one block repeated.
  const block = deflateSync(Buffer.alloc(1 << 22), { finishFlush: 3 });
  const deflated = Buffer.concat([block, ...Array(255).fill(block.subarray(2))]);
  await assertRefused(forge({ ...parts, deflated }), /too large/);
  await assertRefused(forge({ ...parts, deflated: Buffer.from('not zlib') }), /damaged/);
});

test('a valid checksum over NaN, a huge count or an id that points nowhere is refused', async () => {
  const { header, contents } = takeApart(file);
  const { x, id } = saved.cells();
  const bytesOf = (array) => Buffer.from(array.buffer);
  /** The save with a value replaced where `marker` is. */
  function edited(marker, offset, value) {
    const at = contents.indexOf(bytesOf(marker));
    assert.ok(at > 0);
    const copy = Buffer.from(contents);
    copy.set(bytesOf(value), at + offset);
    return forge({ header, contents: copy });
  }
  await assertLoads(forge({ header, contents }));
  await assertRefused(edited(x.slice(0, 1), 0, Float32Array.of(NaN)), /damaged/);
  // The count comes four numbers before the first position.
  await assertLoads(edited(x.slice(0, 1), -16, Int32Array.of(7)));
  for (const count of [2 ** 31 - 1, 1 << 20, -1]) {
    await assertRefused(edited(x.slice(0, 1), -16, Int32Array.of(count)), /damaged/);
  }
  // Each byte of the ids is a column of its own, and the first of those tells these few apart.
  const ids = Uint8Array.from(id);
  await assertRefused(
    edited(ids, 0, ids.slice(1, 2)),
    /damaged, in its part `cells`/,
    'two cells with one id',
  );
  await assertRefused(edited(ids, id.indexOf(1), Uint8Array.of(99)), /damaged/, 'no first cell');
  await assertRefused(forge({ header, contents: contents.subarray(0, -1) }), /damaged/);
  await assertRefused(forge({ header, contents: Buffer.concat([contents, Buffer.of(0)]) }), /damaged/);
});

test('a section that is missing, too long or too short is refused by name, and so is an unknown key', async () => {
  const { header, contents } = takeApart(file);
  const after = (word) => contents.indexOf(word) + word.length;
  const changed = (at, by) =>
    forge({ header, contents: Buffer.from(contents).fill(contents[at] + by, at, at + 1) });
  await assertRefused(changed(after('terrain') - 1, 1), /in its part `terrain`. It is missing/);
  await assertRefused(changed(after('terrain'), 1), /in its part `terrain`. It holds more than it should/);
  await assertRefused(changed(after('terrain'), -1), /in its part `terrain`. It ends before/);
  await assertRefused(changed(after('terrain') + 3, 1), /in its part `terrain`. It ends before/);
  await assertRefused(changed(after('growth') - 1, 1), /in its part `cells`. It names something/);
});

test('a save of format 1 is refused with its cause wherever it is cut or forged', async () => {
  const { header, contents } = takeApart(await fileOf('v1-bloom'));
  for (let length = 0; length < contents.length; length += 7) {
    await assertRefused(
      forge({ header, contents: contents.subarray(0, length) }),
      /damaged/,
      `${length} bytes`,
    );
  }
  await assertRefused(forge({ header, contents, version: 2 }), /damaged/);
  await assertRefused(forge({ ...takeApart(file), version: 1 }), /damaged/);

  const old = takeApart(await fileOf('v1-drop'));
  const renamed = Buffer.from(old.contents).fill(
    'x',
    old.contents.indexOf('cilia'),
    old.contents.indexOf('cilia') + 1,
  );
  await assertRefused(forge({ ...old, contents: renamed }), /names something that this version/);
});

test('a plain file is checked as a deflated one is', async () => {
  const plain = saved.saveAtOnce();
  assert.deepEqual(takeApart(plain).contents, takeApart(file).contents);
  await assertRefused(plain.subarray(0, -1), /cut/);
  await assertRefused(plain.with(-1, plain.at(-1) ^ 1), /checksum/);
  await assertRefused(forge({ ...takeApart(plain), contentsSize: 50 }), /cut/);
});
