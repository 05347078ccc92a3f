// The project's own page: the element, set up by the address, and the service worker.

import { followSheets, whenSettled } from './back.js';
import { board, configure } from './query.js';

/** Milliseconds to wait before fetching everything for offline use, so that the first moves have the line. */
const OFFLINE_DELAY = 3000;

configure(`star-halma:${new URL('.', location.href).pathname}`);

// While the address holds a link, a reload opens that game; so it goes when another game comes on the board.
board.addEventListener('halma-game', (event) => {
  if (location.hash && !event.detail.fromLink) whenSettled(() => history.replaceState(history.state, '', location.pathname + location.search));
});

followSheets(board);

board.addEventListener('halma-ready', () => {
  // The game works without it, so a browser that refuses one needs no word.
  setTimeout(() => (async () => navigator.serviceWorker.register('sw.js'))().catch(() => {}), OFFLINE_DELAY);
});

// With nothing focused, what is pasted can only be meant for the board.
addEventListener('paste', () => {
  if (document.activeElement === document.body) /** @type {HTMLElement | null | undefined} */ (board.shadowRoot?.querySelector('.app'))?.focus();
}, true);
