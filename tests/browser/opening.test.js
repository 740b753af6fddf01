import { test } from 'node:test';
import { checkOpening, mouseHand } from './hands.js';

test('a mouse alone plays from the first frame to the first current and purchase', (t) =>
  checkOpening(t, mouseHand));
