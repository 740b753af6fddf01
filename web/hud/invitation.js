// The button that leads to what the story offers beside its goals: the choice of animal, or what comes after.
import { button, setShown, setText } from '../dom.js';
import { isPanelOpen, togglePanel } from './panels.js';

/** @param {import('../hud-model.js').Hud} hud */
function invitationOf({ choosing, scene, act, challenge }) {
  if (typeof choosing === 'string')
    return { panel: 'animal', label: choosing ? 'Choose again' : 'Choose your animal' };
  if (scene === 'story' && act === 'free' && !challenge) return { panel: 'onward', label: 'What next?' };
}

/** @returns {import('../hud-model.js').Piece} */
export function createInvitation() {
  let panel = '';
  const node = button('', () => togglePanel(panel), { id: 'invitation', class: 'button primary' });
  return {
    node,
    update(hud) {
      const invitation = invitationOf(hud);
      panel = invitation?.panel ?? '';
      setShown(node, invitation && !isPanelOpen(panel));
      setText(node, invitation?.label);
    },
  };
}
