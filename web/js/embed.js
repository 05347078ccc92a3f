// The page for an <iframe>: it tells the page round it of the board's events, and of the height that suits its width.

import { COLOURS } from './names.js';
import { board, complain, configure, query } from './query.js';

/** @param {string} type @param {unknown} detail */
const relay = (type, detail) =>
  parent !== self && parent.postMessage({ source: 'star-halma', type, detail }, '*');

/** @param {string} url */
function originOf(url) {
  try {
    return new URL(url, location.href).origin;
  } catch {
    return 'null';
  }
}

// A cross-site referrer is only an origin, so the product's link and the frame's place tell one page's game from another's.
const place = [...Array(parent.length).keys()].find((index) => parent[index] === self);
const framer = location.ancestorOrigins?.[0] ?? document.referrer;
configure(
  `star-halma:frame:${document.referrer.split('?')[0]}:${query.get('buy-url') ?? ''}#${place ?? 0}`,
  COLOURS,
);

// Anyone can write this page's address, so its button may lead only to its own site or to the one that shows it.
const buyUrl = query.get('buy-url');
if (buyUrl) {
  const allowed = [location.href, ...(parent === self ? [] : [framer, document.referrer])].map(
    originOf,
  );
  if (originOf(buyUrl) !== 'null' && allowed.includes(originOf(buyUrl)))
    board.setAttribute('buy-url', buyUrl);
  else
    complain(
      `buy-url “${buyUrl}” is refused: in an iframe it must lead to the site that shows the frame, or to that of embed.html.`,
    );
}
for (const name of ['buy-label', 'buy-text']) board.setAttribute(name, query.get(name) ?? '');
// Nor may it show anybody's picture, but in a page that could show that picture itself.
if (parent !== self) board.setAttribute('buy-image', query.get('buy-image') ?? '');

for (const name of COLOURS) {
  const value = query.get(name);
  if (value && /^#?[\da-f]{6}$/i.test(value))
    board.style.setProperty(`--halma-${name}`, `#${value.slice(-6)}`);
  else if (value)
    complain(`${name} “${value}” is refused: give six hexadecimal digits, such as d42a24.`);
}

for (const type of ['ready', 'move', 'end', 'buy', 'error', 'game', 'settings', 'sheet']) {
  board.addEventListener(`halma-${type}`, (event) =>
    relay(event.type, /** @type {CustomEvent} */ (event).detail),
  );
}

let told = 0;
new ResizeObserver(() => {
  const height = Math.round(
    innerWidth < 720
      ? Math.min(720, 1.15 * innerWidth + 330)
      : Math.min(720, Math.max(480, innerWidth - 320)),
  );
  if (height !== told) relay('halma-height', { height: (told = height) });
}).observe(board);
