// Finds the page owner's mistakes that would otherwise pass in silence. The wasm checks the other attributes' values.

import { COLOURS, misspellings } from './names.js';

/** @import { Surroundings } from './types.js' */

const ADDRESSES = ['buy-url', 'buy-image', 'share-url'];
const PANEL_COLOURS = ['background', 'surface', 'text', 'muted', 'line'];

/** A colour that is none would make its part of the game vanish, so the default is put in its place. @param {Surroundings} surroundings */
function badColours({ element, frame }) {
  const style = getComputedStyle(element);
  return [...COLOURS, ...PANEL_COLOURS].flatMap((name) => {
    const property = `--halma-${name}`;
    const value = style.getPropertyValue(property).trim();
    // The background may also be a gradient or a picture.
    const isBad = value && !CSS.supports(name === 'background' ? 'background' : 'color', value);
    frame.style.setProperty(property, isBad ? 'initial' : '');
    return isBad ? [`${property} “${value}” is not a colour, so the default is used. Give one such as #d42a24.`] : [];
  });
}

/** @param {Surroundings} surroundings */
export function findMistakes(surroundings) {
  const { element, address } = surroundings;
  const refused = ADDRESSES.filter((name) => element.getAttribute(name) && !address(name));
  return [
    ...misspellings(element.getAttributeNames()),
    ...refused.map((name) => `${name} “${element.getAttribute(name)}” is refused: give an http, https or relative address.`),
    ...badColours(surroundings),
  ];
}
