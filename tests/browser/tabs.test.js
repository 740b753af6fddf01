// One story, and one set of settings, in more than one tab.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  bannerText,
  choose,
  minutesOf,
  openFromMenu,
  openStory,
  openTab,
  panelText,
  passHalfMinute,
  passSecond,
  playMinutes,
  press,
  reload,
  storedSaves,
  vanish,
} from './slot-support.js';

/** Two tabs of a story that is a minute old. The first is paused, as a tab in the background is. */
async function twoTabs(t) {
  const { page: first, context } = await openStory(t);
  await playMinutes(first, 1);
  await first.evaluate(() => window.cellula.send({ type: 'pause', on: true }));
  await passSecond(first);
  const second = await openTab(context);
  assert.match(await bannerText(second), /another tab/);
  return { first, second, context };
}

async function untilSaving(page) {
  while (await page.locator('.banner').count()) await passSecond(page);
  await passSecond(page);
}

test('the last tab takes the slot by itself, with all that the first had played', async (t) => {
  const { first, second, context } = await twoTabs(t);
  await playMinutes(first, 1);
  await passSecond(first);
  await vanish(first);
  await untilSaving(second);
  assert.equal(await minutesOf(second), 2);
  assert.ok(await second.locator('#panel').isHidden());
  await playMinutes(second, 6);
  await passSecond(second);
  await vanish(second);
  assert.equal(await minutesOf(await openTab(context)), 8);
});

test('a tab that is ahead takes over without being rewound, and asks before it closes until then', async (t) => {
  const { first, second } = await twoTabs(t);
  const wouldAsk = () =>
    second.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  assert.equal(await wouldAsk(), false);
  await playMinutes(second, 2);
  assert.equal(await wouldAsk(), true);
  await press(second, 'Take over');
  await untilSaving(second);
  assert.equal(await minutesOf(second), 3);
  assert.equal(await wouldAsk(), false);
  assert.ok(await second.locator('#panel').isHidden());
  assert.match(await bannerText(first), /another tab/);
  assert.ok((await storedSaves(second)).every(({ reason }) => reason === 'autosave'));
});

test('when two games have parted, the player sees both and chooses', async (t) => {
  const { first, second } = await twoTabs(t);
  await playMinutes(first, 4);
  await playMinutes(second, 1);
  await press(second, 'Take over');
  await second.getByText('Which game goes on?').waitFor();
  assert.match(await panelText(second), /2:0\d played.*5:0\d played/s);
  await choose(second, 'Open the other');
  assert.equal(await minutesOf(second), 5);
  await reload(second);
  assert.equal(await minutesOf(second), 5);
  assert.ok(await second.locator('#panel').isHidden());
  await openFromMenu(second, 'Saves');
  await second
    .getByText(/2:0\d played/)
    .first()
    .waitFor();
});

test('what was played in a second tab is not lost with it, and is asked about until it is answered', async (t) => {
  const { first, second } = await twoTabs(t);
  await playMinutes(second, 3);
  await passSecond(second);
  await vanish(second);
  for (let i = 0; i < 2; i++) {
    await reload(first);
    assert.match(await panelText(first), /1:0\d played.*4:0\d played/s);
  }
  await choose(first, 'Keep this one');
  await reload(first);
  assert.equal(await minutesOf(first), 1);
  assert.ok(await first.locator('#panel').isHidden());
});

test('without Web Locks, a stale tab still overwrites nothing', async (t) => {
  const { page: stale, context } = await openStory(t);
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const fresh = await openTab(context);
  await playMinutes(fresh, 2);
  await passSecond(fresh);
  await playMinutes(stale, 1);
  await stale.evaluate(() => delete Navigator.prototype.locks);
  await passHalfMinute(stale);
  assert.match(await bannerText(stale), /another tab.*Take over/s);
  await reload(fresh);
  assert.equal(await minutesOf(fresh), 2);
});

test('a tab stores only the setting that it changes, and shows what another changes', async (t) => {
  const { page: older, context } = await openStory(t, { query: 'manual=1&quality=low' });
  await openFromMenu(older, 'Settings');
  assert.equal(await older.getByLabel('Quality').inputValue(), 'low');
  const newer = await openTab(context, 'manual=1');
  await openFromMenu(newer, 'Settings');
  await newer.getByLabel('Large numbers').selectOption('scientific');
  await older.keyboard.press('m');
  for (const page of [older, newer]) {
    await page.getByRole('switch', { name: 'Mute', checked: true }).waitFor();
    await page.waitForFunction(
      () => document.querySelector('[aria-label="Large numbers"]').value === 'scientific',
    );
  }
  await reload(newer);
  await openFromMenu(newer, 'Settings');
  assert.ok(await newer.getByLabel('Mute').isChecked());
  assert.equal(await newer.getByLabel('Large numbers').inputValue(), 'scientific');
  assert.equal(await newer.getByLabel('Quality').inputValue(), 'auto');
});
