// `make saves` has the bot play the story, and keeps the format in hand at each of the moments below, with their facts.
// It never overwrites: a released save has to stay as it is.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { clock } from './bot/timeline.js';
import { play } from './bot.js';
import { atGoal } from './gates.js';
import { start } from './harness.js';
import { factsOf } from './save-facts.js';
import { factsPath } from './saved-games.js';
import { savePath, startAt } from './stories.js';

const FORMAT = 2;

/** The Drop's first moment is just a new game, so its save is from when the first factory runs. */
const MOMENTS = {
  drop: atGoal('rotifer'),
  dish: { until: 'dish' },
  'dish-middle': atGoal('dish_gene'),
  pond: { until: 'pond' },
  'pond-middle': atGoal('pond_rival'),
  body: { until: 'body' },
  'body-middle': atGoal('body_nursery'),
  return: { until: 'return' },
  free: { until: 'free' },
};

async function keep(name, game) {
  await writeFile(savePath(name, FORMAT), await game.save());
  const facts = factsOf(await startAt(name, FORMAT));
  await writeFile(factsPath(`v${FORMAT}-${name}`), `${JSON.stringify(facts, null, 2)}\n`);
  console.log(`Saved the ${name} at ${clock(game.status().seconds)}.`);
}

const isKept = (name) => existsSync(savePath(name, FORMAT));

let story = await start({ seed: 2 });
for (const [name, moment] of Object.entries(MOMENTS)) {
  if (isKept(name)) {
    story = await startAt(name, FORMAT);
  } else {
    await play(story, { style: 'mixed', ...moment });
    story.run(1);
    await keep(name, story);
  }
}

if (!isKept('aquarium')) {
  const aquarium = await start({ scene: 'aquarium', cells: 5000 });
  aquarium.run(180);
  await keep('aquarium', aquarium);
}
