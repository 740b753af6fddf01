// Drives WebKitGTK's MiniBrowser over W3C WebDriver, which Puppeteer does not speak. See drivers.js.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../browser/chromium.js';

const BUTTONS = { middle: 1, right: 2 };
const KEYS = { Control: '\uE009', Escape: '\uE00C', Enter: '\uE006' };

function findWebKit() {
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
  const driver = findProgram('WebKitWebDriver');
  const browser = findProgram(...folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`));
  if (!driver || !browser) throw new Error("WebKit is missing: install Debian's webkit2gtk-driver.");
  return { driver, browser };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function untilListening(server) {
  for (let triesLeft = 300; ; triesLeft--) {
    try {
      return await request('GET', `${server}/status`);
    } catch (error) {
      if (triesLeft === 0) throw error;
      await sleep(100);
    }
  }
}

function controls(session) {
  const post = (path, body) => request('POST', `${session}/${path}`, body);
  const act = (type, ...actions) => post('actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post('url', { url }),
    evaluate: (fn, ...args) => post('execute/sync', { script: `return (${fn})(...arguments)`, args }),
    mouse: {
      move: (x, y) => act('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
      down: ({ button } = {}) => act('pointer', { type: 'pointerDown', button: BUTTONS[button] ?? 0 }),
      up: ({ button } = {}) => act('pointer', { type: 'pointerUp', button: BUTTONS[button] ?? 0 }),
      click(x, y, { count = 1 } = {}) {
        const once = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
        const there = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
        return act('pointer', there, ...Array(count).fill(once).flat());
      },
      wheel: ({ deltaX, deltaY }) => act('wheel', { type: 'scroll', x: 400, y: 250, deltaX, deltaY }),
    },
    keyboard: {
      down: (key) => act('key', { type: 'keyDown', value: KEYS[key] ?? key }),
      up: (key) => act('key', { type: 'keyUp', value: KEYS[key] ?? key }),
    },
    press: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    screenshot: () => request('GET', `${session}/screenshot`),
  };
}

export async function startWebKit() {
  const { driver, browser } = findWebKit();
  const port = await freePort();
  const server = `http://127.0.0.1:${port}`;
  const profile = mkdtempSync(join(tmpdir(), 'cellula-webkit-'));
  const child = spawn(driver, ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, XDG_DATA_HOME: profile },
  });
  function stop() {
    child.kill();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await untilListening(server);
    const alwaysMatch = {
      timeouts: { script: 120_000 },
      'webkitgtk:browserOptions': { binary: browser, args: ['--automation'] },
    };
    const { sessionId, capabilities } = await request('POST', `${server}/session`, {
      capabilities: { alwaysMatch },
    });
    const session = `${server}/session/${sessionId}`;
    return {
      ...controls(session),
      version: `WebKitGTK/${capabilities.browserVersion}`,
      close: () => request('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
