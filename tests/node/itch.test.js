// `make itch` refuses a zip that itch.io would refuse, or a page that would not run there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pack, uploadFaults } from '../../.tools/itch/upload.mjs';

function faults(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]);
  return uploadFaults(pack(Object.fromEntries(entries))).join('\n');
}

test('a page that holds everything it needs may be uploaded', () => {
  const page = `<link rel="icon" href="data:,"><style>p{mask:url(#m)}</style><a href="https://itch.io">x</a>
    <script>const text = '<img src=x>';</script>`;
  assert.equal(faults({ 'index.html': page }), '');
});

test("a zip against itch.io's rules is refused, with the rule", () => {
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`${i}.txt`, '']));
  assert.match(faults({ 'dist/index.html': '' }), /not at the root/);
  assert.match(faults({ 'Index.html': '' }), /not at the root/);
  assert.match(faults({ 'index.html': '', ...many }), /1001 files/);
  assert.match(faults({ 'index.html': '', ['a'.repeat(241)]: '' }), /longer than 240/);
  assert.match(faults({ 'index.html': '', '../a': '' }), /not a plain relative path/);
});

test('a page over 1.5 MB, or one that fetches something, is refused', () => {
  assert.equal(faults({ 'index.html': 'a'.repeat(1_500_000) }), '');
  assert.match(faults({ 'index.html': 'a'.repeat(1_500_001) }), /1500001 bytes/);
  assert.match(faults({ 'index.html': '<script defer src="main.js"></script>' }), /fetches main.js/);
  assert.match(faults({ 'index.html': '<link rel=stylesheet href=a.css>' }), /fetches a.css/);
  assert.match(faults({ 'index.html': '<style>p{background:url("/a.png")}</style>' }), /fetches \/a.png/);
});
