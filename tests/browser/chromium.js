// Finds Chromium, and starts it with a WebGL2 that works on a machine without a GPU.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Mesa's llvmpipe where there is no GPU: ten times SwiftShader's speed, and it hides no precision bugs. */
export const GL_FLAGS = process.platform === 'linux' ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist'] : [];

/** The first of `names` that is a file, or is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = (name) => (name.includes('/') ? [name] : folders.map((folder) => join(folder, name)));
  return names.flatMap(places).find(existsSync);
}

export function chromiumPath() {
  const { CHROMIUM } = process.env;
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const path = findProgram(
    ...(CHROMIUM ? [CHROMIUM] : ['chromium', 'chromium-browser', 'google-chrome', mac]),
  );
  if (path) return path;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM names ${CHROMIUM}, which does not exist.`
      : 'Chromium is missing. Run `.tools/browsers.sh chromium`, or set CHROMIUM to the path of Chromium or Chrome.',
  );
}

export function launchChromium({ args = GL_FLAGS, ...options } = {}) {
  return chromium.launch({ executablePath: chromiumPath(), args, ...options });
}
