// The panel that hands the design on the bench to others: as a link, a code or a portrait.
import { button, element, setText } from '../dom.js';
import { download } from '../download.js';
import { announce } from '../hud/announcer.js';
import { showRefusal } from '../hud/tooltip.js';
import { copyText } from '../saves/export.js';
import { readBody } from './body.js';
import { linkTo } from './links.js';
import { drawPortrait } from './portrait.js';
import { formatScore } from './scoreboard.js';

/** @param {string} label @param {string} text @param {HTMLTextAreaElement} field Where it can be copied by hand. @param {string} className */
function copyButton(label, text, field, className) {
  const node = button(label, copy, { class: className });
  async function copy() {
    field.value = text;
    if (!(await copyText(text))) {
      field.select();
      return showRefusal(node, 'The browser did not allow copying. Copy it from the box instead.');
    }
    setText(node, 'Copied');
    announce('Copied');
    setTimeout(setText, 1500, node, label);
  }
  return node;
}

/** @param {import('./desk.js').Desk} desk */
function noteOn({ link, book, job: key, sketch }) {
  const job = book.jobs.find((other) => other.key === key);
  const trial = link.ask('bench');
  const score = trial.job === key && trial.score !== null ? `: ${formatScore(trial.score)} ${job?.unit}` : '';
  return `${sketch.cells.size} cells · ${job?.name}${score}`;
}

/** @param {import('./desk.js').Desk} desk */
export function buildShare(desk) {
  const written = desk.writeCode();
  if (typeof written === 'string')
    return element('p', { class: 'muted' }, `It cannot be shared as it is. ${written}`);
  const { code } = written;
  const name = desk.name.trim();
  const portrait = drawPortrait(readBody(desk.link.game, desk.sketch.cells), {
    name,
    note: noteOn(desk),
    code,
  });
  const field = element(
    'textarea',
    { readonly: true, rows: 3, class: 'design-code', 'aria-label': 'Code' },
    code,
  );
  field.addEventListener('focus', () => field.select());
  const savePortrait = () => portrait.toBlob((blob) => blob && download(blob, `${name}.png`));
  const inStory = desk.link.hud.scene === 'story';
  return element(
    'div',
    { class: 'stack' },
    element('img', { class: 'portrait', src: portrait.toDataURL(), alt: `A portrait of ${name}` }),
    element(
      'div',
      { class: 'row' },
      copyButton('Copy link', linkTo(code, 'tank'), field, 'button primary'),
      copyButton('Copy code', code, field, 'button'),
      button('Save portrait', savePortrait),
      !inStory && element('a', { class: 'button', href: linkTo(code, 'story') }, 'Take to the story'),
    ),
    field,
    location.protocol === 'file:' &&
      element(
        'p',
        { class: 'small-print' },
        'This game is a file on your machine. A friend can paste the link or the code into their own book.',
      ),
  );
}
