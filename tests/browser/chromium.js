// Finds Chromium, and starts it with a WebGL2 that works on a machine without a GPU.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Without a GPU, Mesa is much faster than Chromium's own SwiftShader, which also hides precision bugs. */
export const GL_FLAGS = existsSync('/usr/share/glvnd/egl_vendor.d')
  ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist']
  : ['--enable-unsafe-swiftshader'];

const { CHROMIUM, CELLULA_TOOLS, XDG_CACHE_HOME = join(homedir(), '.cache') } = process.env;
const USUAL_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  // Where .tools/browsers.sh downloads one.
  join(CELLULA_TOOLS ?? join(XDG_CACHE_HOME, 'cellula'), 'chromium/chromium'),
];

/** The first of `names` that is a file, or is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = (name) => (name.includes('/') ? [name] : folders.map((folder) => join(folder, name)));
  return names.flatMap(places).find(existsSync);
}

export function chromiumPath() {
  const path = findProgram(...(CHROMIUM ? [CHROMIUM] : USUAL_NAMES));
  if (path) return path;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM names ${CHROMIUM}, which does not exist.`
      : 'Chromium is missing. Run `make chromium`, or set CHROMIUM to the path of Chromium or Chrome.',
  );
}

export function launchChromium({ args = GL_FLAGS, ...options } = {}) {
  return chromium.launch({ executablePath: chromiumPath(), args, ...options });
}
