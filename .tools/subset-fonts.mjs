// Keeps only the letters, weights and features that the game sets. .tools/fonts.sh runs it.
// Usage: node .tools/subset-fonts.mjs NODE_MODULES OUTPUT_FOLDER
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [packages, output] = process.argv.slice(2);
const subsetFont = createRequire(`${packages}/`)('subset-font');

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
// Latin-1 covers most names that players type. Other letters come from the system's typefaces.
const LETTERS = `${String.fromCodePoint(...range(0x20, 0x7e), ...range(0xa0, 0xff))}–—‘’“”…‹›−⁰⁴⁵⁶⁷⁸⁹⁻←↑→↓`;
const FEATURES = ['kern', 'liga', 'lnum', 'tnum'];
const COPYRIGHT_AND_LICENCE_NAMES = [0, 13, 14];

const ALEGREYA = '@expo-google-fonts/alegreya';
const FONTS = {
  inter: { from: 'inter-ui/variable/InterVariable.woff2', axes: { opsz: 14, wght: { min: 400, max: 700 } } },
  alegreya: { from: `${ALEGREYA}/400Regular/Alegreya_400Regular.ttf` },
  'alegreya-italic': { from: `${ALEGREYA}/400Regular_Italic/Alegreya_400Regular_Italic.ttf` },
};
const LICENCES = { inter: 'inter-ui/LICENSE.txt', alegreya: `${ALEGREYA}/LICENSE_FONT` };

mkdirSync(output, { recursive: true });
for (const [name, { from, axes }] of Object.entries(FONTS)) {
  const font = await subsetFont(readFileSync(join(packages, from)), LETTERS, {
    targetFormat: 'woff2',
    variationAxes: axes,
    keepFeatures: FEATURES,
    preserveNameIds: COPYRIGHT_AND_LICENCE_NAMES,
    noHinting: true,
  });
  writeFileSync(join(output, `${name}.woff2`), font);
  console.log(`  font     assets/fonts/${name}.woff2 (${Math.round(font.length / 1000)} kB)`);
}
for (const [name, from] of Object.entries(LICENCES)) {
  copyFileSync(join(packages, from), join(output, `${name}-licence.txt`));
}
