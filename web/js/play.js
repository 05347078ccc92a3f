// What index.html and star-halma.html have in common: a page that is only the game.

import { followSheets, whenSettled } from './back.js';
import { board, configure } from './query.js';

/** @param {string} storageKey for when the address has none */
export function setUpPage(storageKey) {
  configure(storageKey);
  followSheets(board);

  // While the address holds a link, a reload opens that game; so it goes when another game comes on the board.
  board.addEventListener('halma-game', (event) => {
    if (location.hash && !event.detail.fromLink) whenSettled(() => history.replaceState(history.state, '', location.pathname + location.search));
  });

  // With nothing focused, what is pasted can only be meant for the board.
  addEventListener('paste', () => {
    if (document.activeElement === document.body) /** @type {HTMLElement | null | undefined} */ (board.shadowRoot?.querySelector('.app'))?.focus();
  }, true);
}
