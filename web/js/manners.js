// Keeps the game's input from the page round it, at the edge of the shadow root.

/** @param {Event} event */
const stop = (event) => event.stopPropagation();

/**
 * The page hears a key's `keypress` and `keyup` only if the game has let its `keydown` through.
 * @param {HTMLElement} frame
 * @param {AbortSignal} signal
 */
export function keepWholeStrokes(frame, signal) {
  const letThrough = new Set();
  frame.addEventListener('keydown', ({ code }) => letThrough.add(code), { signal });
  frame.addEventListener('keypress', (event) => letThrough.has(event.code) || stop(event), {
    signal,
  });
  // A modifier may have gone down on the page, which would then take it for stuck.
  const isModifier = (/** @type {string} */ key) =>
    ['Shift', 'Control', 'Alt', 'Meta'].includes(key);
  frame.addEventListener(
    'keyup',
    (event) => letThrough.delete(event.code) || isModifier(event.key) || stop(event),
    { signal },
  );
}

/**
 * While the game fills the window, a slider beneath it must not follow a swipe.
 * @param {HTMLElement} frame
 * @param {AbortSignal} signal
 */
export function keepSwipes(frame, signal) {
  for (const type of ['pointerdown', 'mousedown', 'touchstart', 'wheel']) {
    frame.addEventListener(type, (event) => frame.classList.contains('expanded') && stop(event), {
      signal,
      passive: true,
    });
  }
}
