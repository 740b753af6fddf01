// The field guide's pictures for what has no tile in the atlas: structures and places, on the icons' grid.

/** `count` places, each given as a distance from the middle and a share of a turn. @param {number} count @param {(i: number) => number[]} polar */
function places(count, polar) {
  return Array.from({ length: count }, (_, i) => {
    const [distance, turns] = polar(i);
    const along = (/** @type {number} */ share) => (12 + distance * share).toFixed(2);
    return `${along(Math.sin(2 * Math.PI * turns))} ${along(-Math.cos(2 * Math.PI * turns))}`;
  });
}

/** @param {number} count @param {(i: number) => number[]} polar */
const dots = (count, polar) =>
  places(count, polar)
    .map((place) => `M${place}h.01`)
    .join('');

/** @param {number} count @param {number} from @param {number} to */
const rays = (count, from, to) =>
  places(2 * count, (i) => [i % 2 ? to : from, (i >> 1) / count])
    .map((place, i) => (i % 2 ? 'L' : 'M') + place)
    .join('');

/** @type {Record<string, string | undefined>} */
export const EMBLEMS = {
  spiral: dots(42, (i) => [1 + i / 4.5, i / 3 + i / 80]),
  reef: rays(9, 6, 10) + dots(9, (i) => [8.5, (i + 0.5) / 9]),
  lattice: dots(19, (i) => (i < 7 ? [i && 4.8, i / 6] : [i % 2 ? 8.3 : 9.6, i / 12])),
  swarm: dots(27, (i) => [4 + 2.8 * (i % 3), i / 48 + (i % 3) / 3.5]),
  rings: dots(8, (i) => [3, i / 8]) + dots(18, (i) => [6.5, i / 18]) + dots(28, (i) => [10, i / 28]),
  tree: 'M12 22v-8l-5-4.5-4-1M7 9.5L6.5 4M12 14l5-4.5 4-1M17 9.5l.5-5.5M12 14V8l-2-5M12 8l2-5',
  mandala: `M${places(17, (i) => [i % 2 ? 4.5 : 10, i / 16]).join('L')}${dots(1, () => [0, 0])}`,
  archipelago:
    'M3.5 9a3.5 3 0 1 0 0-.1M14 7a3 2.5 0 1 0 0-.1M10 17a4 3 0 1 0 0-.1M6 16h.01M21 13h.01M12 3h.01',
  sunflower: dots(44, (i) => [1.5 * Math.sqrt(i + 0.5), 0.382 * i]),
  maze: 'M14 4H4v16h16V4h-2M8 12v4h8V8H8M12 8v4M12 16v4',
  snowflake: rays(6, 0, 10) + dots(12, (i) => [7.5, (i + 0.5) / 12]),
  medusae: 'M5 11a7 7.5 0 0 1 14 0zM8 11c-2 4 2 5 0 9M12 11c-2 4 2 7 0 11M16 11c-2 4 2 5 0 9',
  spring: dots(7, (i) => [i && 2.5, i / 6]) + dots(12, (i) => [i % 2 ? 7 : 10, i / 12]),
  light: rays(12, 5, 10),
  vent: 'M4 21l5-8h6l5 8M10 10c-2-3 2-4 0-7M14 10c-2-3 2-4 0-7',
  minerals: 'M12 3l6 6-2 11H8L6 9zM6 9h12M12 3l-1.5 6L12 20',
  rock: 'M3 16l3-8 7-3 6 4 2 7-5 3H7zM13 5l-1 7 4 7M12 12l-9 4',
};
