// A late game's worth of interface, without playing to it: answers that stand in for the engine's.

export const HOSTILE_NAME = '<img src=x onerror=alert(1)>細胞';

const capitalised = (key) => key[0].toUpperCase() + key.slice(1);
const tool = (group, needs) => (key) => ({
  key,
  name: capitalised(key),
  tip: `What the ${key} does, in a sentence.`,
  group,
  needs,
  enabled: true,
});

export const BUSY_HUD = {
  scene: 'story',
  act: 'dish',
  cells: 4210,
  totalCells: 2.35e9,
  biomass: 183_400_000,
  income: 912_000,
  goal: {
    key: 'gate',
    text: 'Hold three rates at the nucleus',
    hint: 'Only Stems divide, so keep the breeding loops clear of light and heat.',
    progress: 0.4,
    detail: '8 of 20 s',
    parts: [
      { kind: 'stem', name: 'Stem', value: 12.4, target: 12 },
      { kind: 'leaf', name: 'Leaf', value: 3.2, target: 6 },
      { kind: 'muscle', name: 'Muscle', value: 0, target: 4 },
    ],
    target: { x: 5000, y: 1500 },
    others: [
      { key: 'nerves', text: 'Deliver Nerves' },
      { key: 'sort', text: 'Sort one kind out of a mixed current' },
    ],
  },
  tool: 'sponge',
  tools: [
    ...['stir', 'draw', 'erase', 'inspect'].map(tool('hand')),
    ...['rotifer', 'sponge', 'worm', 'amoeba', 'borer', 'beacon', 'hydra', 'heart'].map(
      tool('mould', [
        { kind: 'shell', count: 30 },
        { kind: 'nerve', count: 8 },
      ]),
    ),
  ],
  length: { used: 310, pool: 480, preview: 42 },
  canUndo: true,
  canRedo: false,
  labels: [
    { x: 200, y: 300, text: '7.4/s', tone: 'rate', kind: 'stem' },
    { x: 210, y: 305, text: 'Crowded', tone: 'stall' },
    { x: 300, y: 350, text: '12 / 30', tone: 'need', kind: 'shell' },
    { x: 330, y: 280, text: HOSTILE_NAME, tone: 'name' },
  ],
  offers: { affordable: 2, total: 3 },
  depth: 5,
  breadcrumb: ['The Dish', 'Velora', 'Ossim', 'Tarn', 'Quillo', 'Mireth'].map((name, depth) => ({
    name,
    depth,
  })),
  scaleBar: { px: 80, text: '50 µm' },
  sliders: null,
  switches: null,
  canEnclose: false,
};

export const INSPECTED = {
  cell: 7,
  name: HOSTILE_NAME,
  what: 'Stem cell',
  note: 'It divides when it is fed and has room.',
  facts: [
    { name: 'Age', value: '12 min' },
    { name: 'Descendants', value: 48_200_000 },
  ],
  x: 400,
  y: 280,
  radius: 20,
  canDive: true,
  kept: true,
};

export const CHALLENGE = {
  title: 'The stray herd',
  text: 'Bring every cell into the ring.',
  progress: 1,
  done: true,
  genes: [
    { key: 'triplets', name: 'Triplets', text: 'Cells split in three, but need more room.' },
    { key: 'thrift', name: 'Thrift', text: 'One meal feeds two divisions.' },
  ],
};

const evolution = (key, parent, state, cost) => ({
  key,
  parent,
  state,
  cost,
  name: capitalised(key),
  text: `What ${key} changes, in a sentence.`,
  act: 'drop',
  affordable: state === 'offered' && cost < 2e8,
});
const ring = (x, y, radius) => ({
  closed: true,
  points: Array.from({ length: 32 }, (_, i) => [
    x + radius * Math.cos(i / 5.1),
    y + radius * Math.sin(i / 5.1),
  ]),
});

const ANSWERS = {
  evolutions: {
    evolutions: [
      evolution('cilia', null, 'owned', 12),
      evolution('vacuole', 'cilia', 'owned', 40),
      evolution('flagella', 'cilia', 'owned', 90),
      evolution('spores', 'vacuole', 'offered', 9e8),
      evolution('mucus', 'flagella', 'offered', 4500),
      evolution('eyespot', 'flagella', 'offered', 2e6),
      evolution('lens', 'eyespot', 'locked', 1e10),
      evolution('retina', 'lens', 'locked', 1e11),
    ],
  },
  history: {
    samples: Array.from({ length: 60 }, (_, i) => ({
      seconds: 20 * i,
      cells: 1 + 70 * i,
      totalCells: 1.44 ** i,
      income: 1.26 ** i - 1,
    })),
    lineage: [{ name: 'Vigour', gain: 1.8, text: 'From the rate of the Drop.' }],
  },
  guide: {
    bodies: [],
    entries: Array.from({ length: 20 }, (_, tile) => ({
      key: `species${tile}`,
      group: 'Wild microbes',
      name: `Species ${tile}`,
      note: 'It lives in a box of glass.',
      found: tile % 7 === 0,
      tile,
      foundAs: HOSTILE_NAME,
    })),
  },
  genes: { slots: 2, genes: CHALLENGE.genes.map((gene, i) => ({ ...gene, owned: true, on: i === 0 })) },
  achievements: {
    achievements: [
      { key: 'deep', name: 'Abyssal', text: 'Dive twenty cells deep.', earned: true },
      { key: 'tiny', name: 'Minimal', text: 'Pass a gate with a tiny layout.', earned: false },
    ],
  },
  runCard: {
    name: HOSTILE_NAME,
    seed: 7,
    seconds: 3312,
    totalCells: 4.2e15,
    facts: [
      { name: 'Divisions', value: 412_000 },
      { name: 'Deepest dive', value: 14 },
      { name: 'Species found', value: '12 of 20' },
    ],
    acts: ['The Drop', 'The Dish', 'The Pond', 'The Body'].map((name, i) => ({
      name,
      seconds: 480 + 200 * i,
      lanes: [ring(-0.4, 0.1, 0.25), ring(0.3, -0.4, 0.1 * (i + 1))],
    })),
  },
};

/** Waits until the page has drawn what is pending. */
export function nextFrame(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/**
 * From now on the HUD has these fields over its own, and panels read ANSWERS. Commands are gathered in
 * `window.sent`, and refused with `window.refusal` if that is set.
 */
export async function pretend(page, hud) {
  await page.evaluate(
    ([hud, answers]) => {
      const { cellula } = window;
      const realAsk = Object.getPrototypeOf(cellula).ask;
      let notices = hud.notices;
      cellula.ask = function (question, about) {
        if (question !== 'hud')
          return structuredClone(answers[question]) ?? realAsk.call(this, question, about);
        const answer = { ...realAsk.call(this, question), ...hud, notices };
        notices = [];
        return answer;
      };
      window.sent = [];
      cellula.send = (command) => {
        window.sent.push(command);
        return window.refusal ? { ok: false, reason: window.refusal } : { ok: true };
      };
      cellula.run(0);
    },
    [hud, ANSWERS],
  );
  await nextFrame(page);
}

/** The commands that the page has sent since the last call, without the pointer's. */
export function takeSent(page) {
  return page.evaluate(() =>
    window.sent.splice(0).filter(({ type }) => !['pointer', 'resize'].includes(type)),
  );
}

export async function openFromMenu(page, title) {
  await page.evaluate((title) => {
    document.querySelector('#panel:not([hidden]) [aria-label=Close]')?.click();
    document.querySelector('[aria-label=Menu]').click();
    if (title)
      [...document.querySelectorAll('.menu-item')].find((item) => item.textContent === title).click();
  }, title);
}

/** An `init` for tests that need no picture: drawing and its set-up cost most of a software renderer's time. */
export function drawNothing() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) =>
    /^(draw(Arrays|Elements)|clear$|generateMipmap)/.test(key),
  )) {
    gl[name] = () => {};
  }
}

/** Lets a manual page's camera come to rest, and says where the inspected cell then is on screen. */
export function inspectedPlace(page) {
  return page.evaluate(() => {
    window.cellula.send({ type: 'pause', on: true });
    for (let i = 0; i < 120; i++) window.cellula.frame(1000 / 60);
    return window.cellula.ask('hud').inspected;
  });
}

/** An `init`. Then `turn(count, ms)` offers that many animation frames, and says how many the page wanted. */
export function takeOverFrames() {
  const waiting = new Map();
  let now = 0;
  let requests = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.turn = (count, ms) => {
    let used = 0;
    for (let i = 0; i < count; i++) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += ms;
      used += callbacks.length;
      for (const callback of callbacks) callback(now);
    }
    return used;
  };
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}
