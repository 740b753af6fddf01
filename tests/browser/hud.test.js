// The interface on the fixtures' late game: what it shows, what it sends, and who can use it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import axe from 'axe-core';
import {
  BUSY_HUD,
  CHALLENGE,
  drawNothing,
  HOSTILE_NAME,
  INSPECTED,
  nextFrame,
  openFromMenu,
  pretend,
  takeSent,
} from './fixtures.js';
import { gameReady, openGame } from './support.js';

const OPTIONS = { query: 'scene=sandbox&manual=1', init: drawNothing, reducedMotion: 'reduce' };
const EVERYTHING = {
  ...BUSY_HUD,
  inspected: INSPECTED,
  paused: true,
  notices: [{ type: 'goal', title: 'Done', text: HOSTILE_NAME }],
};

test('the interface', async (t) => {
  const { page } = await openGame(t, OPTIONS);
  const named = (name) => page.getByRole('button', { name }).first();
  const heard = () => page.locator('#announcer').textContent();

  await t.test('begins with nothing but the goal and the menu', async () => {
    const bare = {
      scene: 'story',
      act: 'drop',
      totalCells: 1,
      tools: [],
      breadcrumb: null,
      canEnclose: false,
      length: null,
      goal: { key: 'first', text: 'Drag the cell' },
    };
    await pretend(page, bare);
    const names = await page
      .getByRole('button')
      .evaluateAll((all) => all.map((node) => node.ariaLabel ?? node.textContent));
    assert.deepEqual(names, ['Drag the cell', 'Menu']);
  });

  await t.test('announces goals and milestones, and shows a rate of nothing as 0', async () => {
    await pretend(page, {
      ...BUSY_HUD,
      notices: [{ type: 'milestone', title: 'The Dish', text: 'Now one cell.' }],
    });
    assert.match(await heard(), /The Dish — Now one cell\..*Goal: Hold three rates/);
    assert.equal(await page.locator('.parts [data-kind=muscle] .reading').textContent(), '0 / 4');
  });

  await t.test('dims the goal for a title on a small screen, and for no longer', async () => {
    const opacityIs = (wanted) =>
      page.waitForFunction(
        (wanted) => getComputedStyle(document.querySelector('#goal')).opacity === wanted,
        wanted,
      );
    await opacityIs('0.08');
    await page.locator('#title-card > div').waitFor({ state: 'detached' });
    await opacityIs('1');
  });

  await t.test('drops older toasts before they run off the screen', async () => {
    const notices = ['One', 'Two', 'Three'].map((title) => ({ title, text: 'A few words. '.repeat(6) }));
    await pretend(page, { ...BUSY_HUD, inspected: INSPECTED });
    await pretend(page, { ...BUSY_HUD, inspected: INSPECTED, notices });
    const last = page.locator('.toast').last();
    const { y, height } = await last.boundingBox();
    assert.match(await last.textContent(), /^Three/);
    assert.ok(y + height <= page.viewportSize().height);
    await pretend(page, BUSY_HUD);
  });

  await t.test('tells kinds and stalls apart by shape', async () => {
    await openFromMenu(page, 'Help');
    const shapes = await page
      .locator('#panel .kind path')
      .evaluateAll((all) => all.map((path) => path.getAttribute('d')));
    assert.equal(new Set(shapes).size, 5);
    assert.ok(await page.locator('.label[data-tone=stall] .icon').isVisible());
    await page.keyboard.press('Escape');
  });

  await t.test('sends what each button says', async () => {
    await pretend(page, { ...BUSY_HUD, inspected: INSPECTED });
    const expected = [
      ['Go to the goal', { type: 'showGoal' }],
      ['Worm', { type: 'tool', key: 'worm' }],
      ['Undo', { type: 'undo' }],
      ['Double speed', { type: 'speed', value: 2 }],
      ['Tarn', { type: 'flyTo', depth: 3 }],
      ['The first cell', { type: 'flyHome' }],
      ['Dive in', { type: 'flyInto', cell: 7 }],
      ['Release'],
      ['Yes, release', { type: 'release', cell: 7 }],
      ['Evolve'],
      ['Mucus', { type: 'buy', key: 'mucus' }],
    ];
    for (const [name] of expected) await named(name).dispatchEvent('click');
    assert.deepEqual(
      await takeSent(page),
      expected.flatMap(([, command]) => command ?? []),
    );
  });

  await t.test('says why a command was refused, at its button', async () => {
    await page.evaluate(() => Object.assign(window, { refusal: 'Not enough biomass.' }) && null);
    await named('Spores').click({ force: true });
    const [bubble, offer] = [
      await page.locator('#tooltip').boundingBox(),
      await named('Spores').boundingBox(),
    ];
    assert.equal(await page.locator('#tooltip').textContent(), 'Not enough biomass.');
    assert.ok(Math.abs(bubble.y - offer.y) < bubble.height + offer.height);
    assert.match(await heard(), /Not enough biomass/);
    await page.evaluate(() => delete window.refusal);
    await named('Close').dispatchEvent('click');
  });

  await t.test('reuses the nodes of labels', async () => {
    const count = () => page.locator('#labels *').count();
    const before = await count();
    await pretend(page, { ...BUSY_HUD, labels: [] });
    await pretend(page, BUSY_HUD);
    assert.equal(await count(), before);
  });

  await t.test('can be tabbed through, with the focus in view', async () => {
    await page.keyboard.press('Escape');
    await page.locator('canvas').focus();
    const count = await page.locator('#layout').getByRole('button').count();
    for (let i = 0; i <= count; i++) {
      await page.keyboard.press('Tab');
      const ring = await page.evaluate(() => getComputedStyle(document.activeElement).outline);
      assert.match(ring, /solid 2px/);
    }
  });

  await t.test(
    'offers the animals once the Body has come into view, and ends the swim on request',
    async () => {
      await pretend(page, { ...BUSY_HUD, act: 'pond' });
      await pretend(page, { ...BUSY_HUD, act: 'body', choosing: '', seconds: 100 });
      assert.ok(await page.locator('.animals').isHidden());
      await pretend(page, { ...BUSY_HUD, act: 'body', choosing: '', seconds: 107 });
      await named('Axolotl').click();
      assert.deepEqual(await takeSent(page), [{ type: 'grow', design: '' }]);
      await pretend(page, { ...BUSY_HUD, act: 'body' });
      assert.ok(await page.locator('#panel').isHidden());
      await pretend(page, { ...BUSY_HUD, act: 'return', cinematic: true, swimming: true });
      await named('Go on').click();
      assert.deepEqual(await takeSent(page), [{ type: 'goOn' }]);
    },
  );

  await t.test('opens the run card after the ending, and saves it as a PNG', async () => {
    await pretend(page, { ...BUSY_HUD, act: 'return', cinematic: true });
    await pretend(page, { ...BUSY_HUD, act: 'free', cinematic: true });
    assert.ok(await page.locator('#panel').isHidden());
    await pretend(page, { ...BUSY_HUD, act: 'free', notices: [{ type: 'milestone', title: 'Free play' }] });
    assert.doesNotMatch(await page.locator('#title-card').textContent(), /Free play/);
    const [file] = await Promise.all([page.waitForEvent('download'), named('Save as a picture').click()]);
    const png = await readFile(await file.path());
    assert.deepEqual(
      [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
      ['PNG', 2400, 1600],
    );
    assert.ok((await page.locator('.run-card').getAttribute('alt')).startsWith(HOSTILE_NAME));
  });

  await t.test('gives axe-core nothing to find, on any panel', async () => {
    await page.evaluate(axe.source);
    async function check(where, selector) {
      const { violations } = await page.evaluate((selector) => {
        for (const animation of document.getAnimations()) animation.cancel();
        return window.axe.run(selector ?? document, { resultTypes: ['violations'] });
      }, selector);
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].html}`),
        [],
      );
    }
    await pretend(page, { ...EVERYTHING, act: 'free' });
    await openFromMenu(page);
    await check('the page');
    for (const title of await page.locator('.menu-item').allTextContents()) {
      if (['Full screen', 'The aquarium'].includes(title)) continue;
      await openFromMenu(page, title);
      await check(title, '#panel');
    }
    await pretend(page, { ...BUSY_HUD, challenge: CHALLENGE });
    await check('a challenge', '#left');
    await pretend(page, {});
    await page.locator('#lab-bench details summary').dispatchEvent('click');
    await check('the lab', '#left');
  });
});

test('settings act at once, and persist', async (t) => {
  const { page } = await openGame(t, { ...OPTIONS, reducedMotion: 'no-preference' });
  const effects = () =>
    page.evaluate(() => {
      const root = document.documentElement;
      return [
        root.dataset.motion,
        root.dataset.palette,
        getComputedStyle(root).fontSize,
        document.querySelector('canvas').width,
        document.querySelector('.biomass .value').textContent,
      ];
    });
  const changed = ['reduced', 'colour-blind', '24px', 480, '1.83×10⁸'];
  await pretend(page, BUSY_HUD);
  assert.deepEqual(await effects(), ['full', undefined, '16px', 960, '183 million']);
  await openFromMenu(page, 'Settings');
  await page.getByLabel('Motion').selectOption('reduced');
  await page.getByLabel('Large numbers').selectOption('scientific');
  await page.getByLabel('Quality').selectOption('low');
  await page.getByLabel('Colour-blind palette').check();
  for (const [name, value] of [
    ['Music', '0.2'],
    ['Wheel sensitivity', '2'],
    ['Interface scale', '1.5'],
  ]) {
    await page.getByRole('slider', { name }).fill(value);
  }
  await nextFrame(page);
  assert.deepEqual(await effects(), changed);
  const sent = (await takeSent(page)).map((command) => Object.values(command).join(' '));
  for (const command of ['reduceMotion true', 'colourBlind true', 'quality 0'])
    assert.ok(sent.includes(command), command);

  await page.reload();
  await gameReady(page);
  await pretend(page, BUSY_HUD);
  assert.deepEqual(await effects(), changed);
  await page.locator('canvas').dispatchEvent('wheel', { deltaY: 100, bubbles: true });
  assert.equal((await takeSent(page))[0].delta, 200);
  await openFromMenu(page, 'Settings');
  assert.equal(await page.getByRole('slider', { name: 'Music' }).inputValue(), '0.2');
});

/** Each control that is too small, off screen, covered, or in the corner that a host page uses. */
function findMisfits(selector) {
  for (const animation of document.getAnimations()) animation.cancel();
  const controls = [
    ...document.querySelectorAll(`${selector} :is(button, a, input, select, summary, textarea)`),
  ];
  return controls
    .filter((control) => control.checkVisibility())
    .flatMap((control) => {
      const target = control.closest('label') ?? control;
      if (control.closest('.scrolls')) target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const box = target.getBoundingClientRect();
      const faults = {
        small: Math.min(box.width, box.height) < 43.9,
        outside: box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
        covered: !target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)),
        corner: box.right > innerWidth - 48 && box.bottom > innerHeight - 48,
      };
      return Object.keys(faults)
        .filter((fault) => faults[fault])
        .map((fault) => `${control.ariaLabel ?? target.textContent}: ${fault}`);
    });
}

test('by touch', async (t) => {
  const { page, context } = await openGame(t, { ...OPTIONS, hasTouch: true, isMobile: true });

  await t.test('a long press explains a tool, without choosing it', async () => {
    await pretend(page, BUSY_HUD);
    const { x, y } = await page.getByRole('button', { name: 'Worm' }).boundingBox();
    const devTools = await context.newCDPSession(page);
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await page.getByRole('tooltip').getByText('What the worm does').waitFor();
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await nextFrame(page);
    assert.deepEqual(await takeSent(page), []);
    await page.getByRole('button', { name: 'Worm' }).tap();
    assert.deepEqual(await takeSent(page), [{ type: 'tool', key: 'worm' }]);
  });

  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [820, 1180],
    [1180, 820],
    [960, 540],
    [3840, 2160],
  ]) {
    await t.test(`every control is 44 px and in reach at ${width} by ${height}`, async () => {
      await page.setViewportSize({ width, height });
      await pretend(page, { ...EVERYTHING, totalCells: 1.23e17, biomass: 4.56e17, act: 'free' });
      assert.deepEqual(await page.evaluate(findMisfits, '#layout'), []);
      await openFromMenu(page);
      const titles = (await page.locator('.menu-item').allTextContents()).filter(
        (title) => !['Full screen', 'The aquarium'].includes(title),
      );
      for (const title of width < 900 ? [null, ...titles] : ['Evolutions']) {
        await openFromMenu(page, title);
        assert.deepEqual([title, ...(await page.evaluate(findMisfits, '#panel'))], [title]);
      }
      await page.locator('#panel [aria-label=Close]').dispatchEvent('click');
    });
  }
});
