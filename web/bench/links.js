// A design in an address. It rides in the fragment, which no server sees or cuts short.

const PARAMETER = 'design';

/** The address that opens that design on the bench of a scene. @param {string} code @param {'tank' | 'story'} scene */
export function linkTo(code, scene) {
  const url = new URL(location.href);
  url.search = scene === 'story' ? '' : `scene=${scene}`;
  url.hash = `${PARAMETER}=${code.replace(/\s/g, '')}`;
  return url.href;
}

/** The code in the page's address, if there is one. It is taken out, so that a reload does not open it anew. */
export function takeLinkedCode() {
  const url = new URL(location.href);
  const code = new URLSearchParams(url.hash.slice(1)).get(PARAMETER) ?? url.searchParams.get(PARAMETER);
  if (code === null) return undefined;
  url.hash = '';
  url.searchParams.delete(PARAMETER);
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // Some browsers refuse this for a file. The same design then opens again, and no drawing is lost by that.
  }
  return code;
}
