import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCount, formatDuration, formatRate, formatValue } from '../../web/numbers.js';
import { changeSettings } from '../../web/settings.js';

test('counts are in words, rounded down, and scientific past the last word', () => {
  const counts = [0.9, 999_999.9, 1e6, 1.15e6, 999_999_999, 2.359e10, 1e35, 1e36, Number.MAX_VALUE];
  assert.deepEqual(counts.map(formatCount), [
    '0',
    '999,999',
    '1 million',
    '1.15 million',
    '999 million',
    '23.5 billion',
    '100 decillion',
    '1×10³⁶',
    '1.79×10³⁰⁸',
  ]);
});

test('scientific notation starts at a million', (t) => {
  changeSettings({ notation: 'scientific' });
  t.after(() => changeSettings({ notation: 'words' }));
  assert.deepEqual([999_999, 2.359e10].map(formatCount), ['999,999', '2.35×10¹⁰']);
});

test('counts inside the engine’s sentences follow the notation too', (t) => {
  const facts = ['23.5\u00a0billion cells', '1.2e+21 cells', '4,210 cells', 'Ada 2 million'];
  assert.deepEqual(facts.map(formatValue), [facts[0], '1.2\u00a0sextillion cells', facts[2], facts[3]]);
  changeSettings({ notation: 'scientific' });
  t.after(() => changeSettings({ notation: 'words' }));
  assert.deepEqual(facts.map(formatValue), ['2.35×10¹⁰ cells', '1.2×10²¹ cells', facts[2], facts[3]]);
});

test('a rate is never NaN, and never looks met before it is', () => {
  assert.deepEqual([Number.NaN, 0, 0.3, 5.99, 120.7].map(formatRate), ['0', '0', '0.3', '5.9', '120']);
});

test('durations', () => {
  assert.deepEqual([0, 65.9, 3725].map(formatDuration), ['0:00', '1:05', '1:02:05']);
});
