// The names that a page's owner writes, and their likely misspellings.

const ATTRIBUTES = '{{attributes}}'.split(' ');

/** The custom properties that an owner chooses in the builder, without their `--halma-`. */
export const COLOURS = [
  'accent',
  'accent-text',
  'wood',
  ...[1, 2, 3, 4, 5, 6].map((number) => `colour-${number}`),
];

/** Whether one letter is wrong, added or dropped at most, or two have changed places. @param {string} a @param {string} b */
function isNear(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const endsAlike = (/** @type {number} */ inA, /** @type {number} */ inB) =>
    a.slice(same + inA) === b.slice(same + inB);
  return (
    endsAlike(1, 1) ||
    endsAlike(1, 0) ||
    endsAlike(0, 1) ||
    (a[same] === b[same + 1] && a[same + 1] === b[same] && endsAlike(2, 2))
  );
}

/**
 * A message for each name that is nearly a known one. Others are left alone: pages put all sorts on an element.
 * @param {Iterable<string>} names
 * @param {string[]} [alsoKnown]
 */
export function misspellings(names, alsoKnown = []) {
  const known = [...ATTRIBUTES, ...alsoKnown];
  const letters = (/** @type {string} */ name) => name.toLowerCase().replace(/[-_]/g, '');
  return [...names].flatMap((name) => {
    const meant =
      !known.includes(name) && known.find((each) => isNear(letters(each), letters(name)));
    return meant ? [`“${name}” is not known, and is ignored. Did you mean ${meant}?`] : [];
  });
}
