// Writes what itch.io asks for. The zip is written last, so there is one only if every check passed.
// Usage: node .tools/itch/main.mjs PAGE FOLDER
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { takePictures } from './pictures.mjs';
import { pack, unpack, uploadFaults } from './upload.mjs';

const [page, folder] = process.argv.slice(2);
const UNZIPPED = 'build/unzipped.html';

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const zip = pack({ 'index.html': readFileSync(page) });
const faults = uploadFaults(zip);
if (faults.length > 0) {
  console.error(['The zip cannot be uploaded:', ...faults].join('\n  '));
  process.exit(1);
}

writeFileSync(UNZIPPED, unpack(zip)['index.html']);
await takePictures(UNZIPPED, folder);
copyFileSync(new URL('page.md', import.meta.url), join(folder, 'page.md'));

writeFileSync(join(folder, 'cellula.zip'), zip);
console.log(`  upload   ${join(folder, 'cellula.zip')} (${Math.round(zip.length / 1000)} kB)`);
