// Designs in an address. They ride in the fragment, which no server sees or cuts short.

const PARAMETER = 'design';
const BOOK = 'book';

/** The address that opens that design on the bench of a scene. @param {string} code @param {'tank' | 'story'} scene */
export function linkTo(code, scene) {
  const url = new URL(location.href);
  url.search = scene === 'story' ? '' : `scene=${scene}`;
  url.hash = `${PARAMETER}=${code.replace(/\s/g, '')}`;
  return url.href;
}

/** The address of a lab scene, which takes the player's designs along. @param {string} scene @param {import('./model.js').Book} book */
export function linkWithBook(scene, { designs }) {
  const own = designs.filter(({ starter }) => !starter).map(({ code }) => [BOOK, code.replace(/\s/g, '')]);
  return `?scene=${scene}${own.length > 0 ? `#${new URLSearchParams(own)}` : ''}`;
}

/** The codes under that name in the page's address. They are taken out, so that a reload does not bring them anew. @param {string} name */
function takeCodes(name) {
  const url = new URL(location.href);
  const codes = [...new URLSearchParams(url.hash.slice(1)).getAll(name), ...url.searchParams.getAll(name)];
  if (codes.length === 0) return codes;
  url.hash = '';
  url.searchParams.delete(name);
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // Some browsers refuse this for a file. The same design then opens again, and no drawing is lost by that.
  }
  return codes;
}

export const takeLinkedCode = () => takeCodes(PARAMETER).at(0);
export const takeLinkedBook = () => takeCodes(BOOK);
