// The store page's cover and screenshots, taken from the running game.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../tests/browser/chromium.js';
import { openPage } from '../../tests/browser/page.js';

// The interface is laid out at 1280x720, so that it can still be read in a thumbnail.
const SCREEN = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 };
const COVER = { viewport: { width: 630, height: 500 } };

const COVER_STYLE = `
  #game > :not(canvas), #game > :not(canvas) * { visibility: hidden !important; }
  .tank { position: fixed !important; inset: -24% -48% -18% -16%; } /* the camera frames it */
  body::after {
    content: 'Cellula';
    position: fixed;
    inset: auto 0 0;
    padding: 90px 0 30px 0.2em;
    background: linear-gradient(transparent, #040718e8 70%);
    color: #f1eaff;
    font: 84px / 1 var(--serif);
    letter-spacing: 0.2em;
    text-align: center;
    text-shadow: 0 0 28px #9a6bff;
  }`;

// A finished factory is seen from the next act's save, whose goal is about somewhere else.
const NO_GOAL = '#goal, #whereabouts .crumbs { visibility: hidden; }';

const INTO_FOUNDER = { type: 'dive', cell: 1 };
const FERRY = [
  '     l o o o o l',
  '  m m l o o o o l n',
  ' m l l         o o o',
  'm m l           o o s',
  ' m l l         o o o',
  '  m m l o o o o l n',
  '     l o o o o l',
];
const AT_THE_QUAY = {
  query: 'scene=tank',
  send: [{ type: 'trial', job: 'ferry', drawing: FERRY }],
  seconds: 3,
};
const feed = (x, y) => ({ type: 'feed', x, y });

/**
 * A picture starts a scene by `query`, and opens `save` (a file in tests/saves) if it names one. Then the
 * wheel turns by `zoom` pixels (out is positive), the commands in `send` are sent, and `seconds` of frames pass.
 */
const PICTURES = [
  { name: 'cover', screen: COVER, style: COVER_STYLE, ...AT_THE_QUAY },
  { name: 'screenshot-1-bench', ...AT_THE_QUAY },
  {
    name: 'screenshot-2-division',
    query: 'scene=sandbox&cells=90',
    zoom: -100,
    send: [feed(11, -2)],
    seconds: 2.1,
  },
  {
    name: 'screenshot-3-dish',
    query: 'scene=story',
    save: 'v1-pond.cellula',
    style: NO_GOAL,
    send: [INTO_FOUNDER, { type: 'frame', x: -45, y: -20, radius: 85 }],
    seconds: 6,
  },
  {
    name: 'screenshot-4-pond',
    query: 'scene=story',
    save: 'v1-body.cellula',
    style: NO_GOAL,
    send: [INTO_FOUNDER],
    seconds: 6,
  },
  { name: 'screenshot-5-body', query: 'scene=story', save: 'v1-return.cellula', seconds: 1 },
  { name: 'screenshot-6-aquarium', query: 'scene=aquarium&cells=2000', zoom: -300, seconds: 12 },
];

/** Runs in the page. */
async function stage({ save, zoom = 0, send = [], seconds = 0 }) {
  const game = window.cellula;
  function expectOk(result) {
    if (!result.ok) throw new Error(result.reason);
  }

  // By then the page is laid out for the picture's style.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  if (save) expectOk(await game.load(Uint8Array.from(atob(save), (letter) => letter.charCodeAt(0))));
  if (zoom) expectOk(game.send({ type: 'wheel', x: innerWidth / 2, y: innerHeight / 2, delta: zoom }));
  for (const command of send) {
    expectOk(game.send(command));
    game.draw(); // which puts the camera in a universe that was just opened
  }
  for (let frame = 0; frame < seconds * 30; frame++) game.frame(1000 / 30);
}

/** Writes a PNG for each row. Throws if the page at `file` fails or makes a request. */
export async function takePictures(file, folder) {
  const browser = await launchChromium();
  try {
    for (const { name, query, screen = SCREEN, style, save, ...staging } of PICTURES) {
      const path = join(folder, `${name}.png`);
      const { page, close } = await openPage({ browser, file, query: `${query}&manual=1`, ...screen });
      const saved = save && readFileSync(new URL(`../../tests/saves/${save}`, import.meta.url), 'base64');
      if (style) await page.addStyleTag({ content: style });
      await page.evaluate(stage, { save: saved, ...staging });
      await page.screenshot({ path, animations: 'disabled', timeout: 240_000 });
      await close();
      console.log(`  picture  ${path}`);
    }
  } finally {
    await browser.close();
  }
}
