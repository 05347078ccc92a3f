// On the project's own pages, Back closes what lies over the game rather than leaving. While anything does, the history has
// an entry for it.

/** The states of that entry and of the one under it. */
const SHEET = 'star-halma sheet';
const UNDER = 'star-halma under a sheet';

/** Resolves once the history has stopped moving: going back takes a while, and nothing may be pushed meanwhile. */
let settled = Promise.resolve();
let isMoving = false;

/** @param {() => unknown} change */
export function whenSettled(change) {
  settled = settled.then(change).then(() => {});
}

/** @param {number} steps */
async function move(steps) {
  isMoving = true;
  history.go(steps);
  await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  isMoving = false;
}

/** @param {HTMLElementTagNameMap['star-halma']} board */
export function followSheets(board) {
  let isOpen = false;
  async function follow() {
    if (isOpen && history.state !== SHEET) {
      history.replaceState(UNDER, '');
      history.pushState(SHEET, '');
    }
    if (!isOpen && history.state === SHEET) await move(-1);
    if (!isOpen && history.state === UNDER) history.replaceState(null, '');
  }

  board.addEventListener('halma-sheet', ({ detail }) => {
    isOpen = detail.open;
    whenSettled(follow);
  });
  addEventListener('popstate', () => {
    if (!isOpen || isMoving) return;
    // A link within the page fires this event too, with no state.
    if (history.state === UNDER) {
      board.closeSheet();
      // More may be open. A new entry would not do: Chrome's Back skips those made with no press on the page.
      whenSettled(() => isOpen && history.state === UNDER && move(1));
    }
    whenSettled(follow);
  });
  // A reload finds the entry, and what it stood for may not have come back.
  board.addEventListener('halma-ready', () => whenSettled(follow));
}
