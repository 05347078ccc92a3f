// The poster's picture of the whole set. It comes with board.js, well before the wasm, and takes the owner's colours.

/** The board for six, row by row: a piece's colour, or a dot. */
const ROWS = '{{set}}'.split('/');

/** @param {Element} disc the poster's bare wood */
export function drawSet(disc) {
  for (const holes of ROWS) {
    const row = disc.appendChild(document.createElement('div'));
    for (const colour of holes)
      row.appendChild(document.createElement('i')).className =
        colour === '.' ? '' : `marble c${colour}`;
  }
}
