// Finds the page owner's mistakes that would otherwise pass in silence. The wasm checks the other attributes' values.

import { COLOURS, misspellings } from './names.js';
import { addressIn } from './surroundings.js';

const ADDRESSES = ['buy-url', 'buy-image', 'share-url'];
const PANEL_COLOURS = ['background', 'surface', 'text', 'muted', 'line'];
/** A site's name with nothing before it, such as `myshop.ru/cart`. */
const BARE_SITE = /^[^./:?#]+(\.[^./:?#]+)+\/|^www\./;

/** Those that each element's page has been told of. @type {WeakMap<Element, string[]>} */
const told = new WeakMap();

/** @param {Element} element @param {string} name */
function badAddress(element, name) {
  const written = element.getAttribute(name);
  if (written && !addressIn(element, name))
    return [`${name} “${written}” is refused: give an http, https or relative address.`];
  return BARE_SITE.test(written ?? '')
    ? [
        `${name} “${written}” is taken for a file beside this page. Did you mean https://${written}?`,
      ]
    : [];
}

/**
 * A colour that is none would make its part of the game vanish, so the default is put in its place.
 * @param {Element} element
 * @param {HTMLElement} frame
 */
function badColours(element, frame) {
  const style = getComputedStyle(element);
  return [...COLOURS, ...PANEL_COLOURS].flatMap((name) => {
    const property = `--halma-${name}`;
    const value = style.getPropertyValue(property).trim();
    // The background may also be a gradient or a picture.
    const isBad = value && !CSS.supports(name === 'background' ? 'background' : 'color', value);
    frame.style.setProperty(property, isBad ? 'initial' : '');
    return isBad
      ? [
          `${property} “${value}” is not a colour, so the default is used. Give one such as #d42a24.`,
        ]
      : [];
  });
}

/** A message for each mistake that was not there at the last look. @param {Element} element @param {HTMLElement} frame */
export function findNewMistakes(element, frame) {
  const known = told.get(element) ?? [];
  const all = [
    ...misspellings(element.getAttributeNames()),
    ...ADDRESSES.flatMap((name) => badAddress(element, name)),
    ...badColours(element, frame),
  ];
  told.set(element, all);
  return all.filter((message) => !known.includes(message));
}
