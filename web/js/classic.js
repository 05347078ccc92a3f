// Loads star-halma.js once the page is parsed. A module tag would void an import map further down the page, and
// speed-up plug-ins strip its type.

import { buyLink, langOf, make } from './surroundings.js';

/** By language. @type {Record<string, { failed: string, buy: string }>} */
const TEXTS = JSON.parse('{{fallback}}');

const own = new URL(
  /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || location.href,
);
const beside = (/** @type {string} */ name) => new URL(name + own.search, own).href;

/** No element will be defined, so the boards' places get the word and the buy link here. */
function fail() {
  const message = `${beside('star-halma.js')} did not load. From another origin it needs the header Access-Control-Allow-Origin: *. If moved, use star-halma.all.js.`;
  console.error(`star-halma: ${message}`);
  for (const board of document.querySelectorAll('star-halma')) {
    const texts = TEXTS[langOf(board)];
    const emit = (/** @type {string} */ name, /** @type {unknown} */ detail) =>
      board.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, cancelable: true }));
    board.style.height = 'auto';
    board.replaceChildren(
      make('p', { role: 'alert' }, texts.failed),
      buyLink(board, texts.buy, emit),
    );
    emit('halma-error', { message });
  }
}

function load() {
  // A browser loads no module from a disk.
  if (own.protocol === 'file:')
    document.head.append(make('script', { src: beside('star-halma.all.js'), onerror: fail }));
  else import(beside('star-halma.js')).catch(fail);
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', load);
else load();
