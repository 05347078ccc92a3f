// Links the page's manifest, in the board's language.
//
// The app's id is its folder. A copy that was installed from release 0.1 has the whole site's id instead, and would get no
// more updates from a manifest with another. So an installed copy is given that id, unless its installation was seen here.

/** By language. @type {Record<string, { folder: string, site: string }>} */
const MANIFESTS = JSON.parse('{{manifests}}');

/** @param {HTMLElement} board @param {string} key the page's prefix in storage */
export function followInstallation(board, key) {
  const mark = `${key}:installed`;
  let hasSitesId = matchMedia('(display-mode: standalone)').matches;
  try {
    hasSitesId &&= !localStorage.getItem(mark);
    addEventListener('appinstalled', () => localStorage.setItem(mark, 'folder'));
  } catch {
    // Storage is blocked, and so is installing.
  }
  const link = () => document.querySelector('[rel=manifest]')?.setAttribute('href', MANIFESTS[document.documentElement.lang][hasSitesId ? 'site' : 'folder']);
  link();
  board.addEventListener('halma-settings', link);
}
