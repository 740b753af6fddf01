// From the first frame to the first current and the first purchase, without a mouse.
import { test } from 'node:test';
import { checkOpening, fingerHand, keyboardHand } from '../browser/hands.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

test('the opening can be played with a finger, on a phone', (t) => checkOpening(t, fingerHand, PHONE));

test('the opening can be played with the keyboard', (t) => checkOpening(t, keyboardHand));
