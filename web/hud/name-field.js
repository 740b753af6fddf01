// The name on the inspected cell's card. The engine is told of every draft, and gives it to that cell before
// anything takes the card away.
import { byId, element, setAttribute } from '../dom.js';
import { codeOf, isComposing } from '../input/bindings.js';
import { hideTooltip, showRefusal, withTooltip } from './tooltip.js';

/** @param {import('./link.js').Link} link */
export function createNameField(link) {
  const input = element('input', {
    type: 'text',
    class: 'name',
    'aria-label': 'Name',
    autocomplete: 'off',
    spellcheck: false,
    enterkeyhint: 'done',
  });
  /** What the card is about. Ids repeat from one universe to the next. */
  let subject = '';
  let known = '';
  /** Whether the field holds text that has not become the name. */
  let edited = false;

  /** @param {{ universe?: string, cell?: number | null } | null | undefined} inspected */
  const subjectOf = (inspected) => `${inspected?.universe} ${inspected?.cell}`;

  function draft() {
    edited = input.value !== known;
    const result = link.game.send({ type: 'draftName', name: edited ? input.value : undefined });
    setAttribute(input, 'aria-invalid', result.ok ? undefined : true);
    if (result.ok) hideTooltip();
    else showRefusal(input, result.reason);
  }

  /** Says whether the field is done with. Text that is refused stays, to be mended. */
  function commit() {
    if (!edited) return true;
    // If the card has gone since the last frame, the engine has seen to the draft.
    const { inspected } = link.game.ask('card');
    if (subjectOf(inspected) !== subject) return true;
    edited = !link.send({ type: 'name', cell: inspected.cell, name: input.value }, input);
    return !edited;
  }

  input.addEventListener('input', draft);
  input.addEventListener('change', commit);
  input.addEventListener('keydown', (event) => {
    const code = codeOf(event);
    if (isComposing(event) || (code !== 'Enter' && code !== 'Escape')) return;
    event.stopPropagation();
    event.preventDefault();
    if (code === 'Escape') {
      input.value = known;
      draft();
    }
    if (commit()) byId('canvas').focus({ preventScroll: true });
  });

  return {
    node: withTooltip(input, () => ({
      title: 'Rename',
      text: 'A cell that you name is kept, and never spent.',
    })),

    /** @param {import('../hud-model.js').Inspected | null | undefined} inspected */
    update(inspected) {
      const isFocused = document.activeElement === input;
      if (subject === subjectOf(inspected) && (edited || isFocused)) return;
      subject = subjectOf(inspected);
      known = inspected?.name ?? '';
      edited = false;
      if (isFocused) byId('canvas').focus({ preventScroll: true });
      setAttribute(input, 'aria-invalid', undefined);
      setAttribute(input, 'disabled', inspected?.cell === null ? '' : undefined);
      if (input.value !== known) input.value = known;
    },
  };
}
