// On the project's own pages, Back closes what lies over the game rather than leaving. While anything does, the history has
// an entry for it.

const SHEET = 'star-halma sheet';

/** Resolves once the history has stopped moving: going back takes a while, and nothing may be pushed meanwhile. */
let settled = Promise.resolve();

/** @param {() => unknown} change */
export function whenSettled(change) {
  settled = settled.then(change).then(() => {});
}

function leaveEntry() {
  if (history.state !== SHEET) return;
  history.back();
  return new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}

/** @param {HTMLElementTagNameMap['star-halma']} board */
export function followSheets(board) {
  let isOpen = false;
  let isLeaving = false;
  async function follow() {
    if (isOpen && history.state !== SHEET) history.pushState(SHEET, '');
    isLeaving = !isOpen;
    if (isLeaving) await leaveEntry();
    isLeaving = false;
  }

  board.addEventListener('halma-sheet', ({ detail }) => {
    isOpen = detail.open;
    whenSettled(follow);
  });
  addEventListener('popstate', () => {
    if (!isOpen || isLeaving) return;
    board.closeSheet();
    // Another may lie under it.
    whenSettled(follow);
  });
  // A reload finds the entry, and what it stood for may not have come back.
  board.addEventListener('halma-ready', () => whenSettled(follow));
}
