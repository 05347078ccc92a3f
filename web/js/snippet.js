// The code that the builder hands out.

/** Holds the element's place before its script has run, so that the page does not jump. */
const HEIGHT = 'height:min(720px,100svh)';

/**
 * @typedef {object} Choices
 * @property {string} folder with a slash at its end
 * @property {Record<string, string>} attributes those that differ from the element's defaults
 * @property {Record<string, string>} colours the same, without their `--halma-`
 */

/** Also the brackets and signs that shops' templates would take for their own. @param {string} text */
const escape = (text) =>
  text.replace(/[&"'<>{}[\]\n]/g, (sign) => (sign === '&' ? '&amp;' : `&#${sign.charCodeAt(0)};`));

/** @param {Choices} choices */
export const colourStyle = ({ colours }) =>
  Object.entries(colours)
    .map(([name, value]) => `;--halma-${name}:${value}`)
    .join('');

/** @param {Choices} choices */
export function scriptCode(choices) {
  const { folder, attributes } = choices;
  const written = Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');
  const lines = [
    `<script src="${escape(folder)}star-halma.classic.js" async data-cfasync="false"></script>`,
    `<star-halma${written} style="display:block;${HEIGHT}${colourStyle(choices)}"></star-halma>`,
  ];
  // Tilda binds its cart to this link, and the game's button presses it.
  if (attributes['buy-url']?.startsWith('#order'))
    lines.push(`<a href="${escape(attributes['buy-url'])}" hidden></a>`);
  return lines.join('\n');
}

/** A frame cannot see its page's language, and so is given one. @param {Choices} choices @param {string} lang @param {string} title */
export function iframeCode({ folder, attributes, colours }, lang, title) {
  const address = `${folder}embed.html?${new URLSearchParams({ lang, ...attributes, ...colours })}`;
  return (
    `<iframe src="${escape(address)}" title="${escape(title)}" loading="lazy" ` +
    `allow="fullscreen; clipboard-write; web-share" style="width:100%;${HEIGHT};border:0;vertical-align:top"></iframe>`
  );
}
