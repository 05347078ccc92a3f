// What index.html and star-halma.html have in common: a page that is only the game.

import { followSheets, whenSettled } from './back.js';
import { board, configure } from './query.js';

/** @param {string} storageKey for when the address has none */
export function setUpPage(storageKey) {
  configure(storageKey);
  followSheets(board);

  // While the address holds a link, a reload opens that game; so it goes when another game comes on the board.
  const dropLink = () =>
    history.replaceState(history.state, '', location.pathname + location.search);
  // Under an open sheet's entry in the history lies another, which still has the link.
  let linkBehind = '';
  board.addEventListener('halma-game', (event) => {
    if (!location.hash || event.detail.fromLink) return;
    whenSettled(() => {
      linkBehind = history.state ? location.hash : '';
      dropLink();
    });
  });
  addEventListener('popstate', () => {
    if (linkBehind && location.hash === linkBehind) dropLink();
    linkBehind = '';
  });

  // With nothing focused, what is pasted can only be meant for the board.
  addEventListener(
    'paste',
    () => {
      if (document.activeElement === document.body)
        /** @type {HTMLElement | null | undefined} */ (
          board.shadowRoot?.querySelector('.app')
        )?.focus();
    },
    true,
  );
}
