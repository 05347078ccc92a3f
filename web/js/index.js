// index.html: the element, set up by the address, and the service worker.

import { define } from './element.js';
import { network } from './network.js';
import { setUpPage } from './play.js';
import { board } from './query.js';

/** Milliseconds to wait before fetching everything for offline use, so that the first moves have the line. */
const OFFLINE_DELAY = 3000;

setUpPage(`star-halma:${new URL('.', location.href).pathname}`);
define({ ...network, folder: import.meta.url });

board.addEventListener('halma-ready', () => {
  // The game works without it, so a browser that refuses one needs no word.
  setTimeout(() => (async () => navigator.serviceWorker.register('sw.js'))().catch(() => {}), OFFLINE_DELAY);
});
