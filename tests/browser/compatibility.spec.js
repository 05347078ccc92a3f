// The styles against the oldest supported browsers, by MDN's compatibility data. No browser is started.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { supports, usedFeatures } from '../support/css-features.js';
import { read } from '../support/games.js';
import { ROOT } from '../support/server.js';

const OLDEST = JSON.parse(read('package.json')).browserslist.map((entry) => {
  const [browser, version] = entry.split(' ');
  return { browser, version };
});

/** Features that an oldest browser lacks and does well without, each with the reason. A feature includes its parts. */
const HARMLESS = {
  'properties.scrollbar-width': 'Without it, a scroll bar has its usual width.',
  'properties.forced-color-adjust': "Without it, forced colours replace the board's own.",
  'properties.print-color-adjust.exact': 'Without it, backgrounds are printed only if the reader asks for them.',
  'properties.break-after.avoid': 'Without it, a printed heading may be the last line of a page.',
  'at-rules.page': "Without it, the printer's own paper size and margins apply.",
};

const SHEETS = [
  ...['web/styles', 'web/pages'].flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`)),
  'crates/board/style.css',
].filter((path) => path.endsWith('.css') && existsSync(join(ROOT, path)));

const isHarmless = (feature) => Object.keys(HARMLESS).some((name) => `${feature}.`.startsWith(`${name}.`));

/** A line for each use of a feature that an oldest browser lacks. */
function problems(source) {
  return usedFeatures(source).flatMap(({ feature, line }) => {
    const lacking = OLDEST.filter((oldest) => !supports(oldest, feature)).map(({ browser }) => browser);
    return lacking.length && !isHarmless(feature) ? [`line ${line}: ${feature} is not in ${lacking.join(', ')}`] : [];
  });
}

for (const path of SHEETS) {
  test(`${path} works in the oldest browsers`, () => {
    expect(problems(read(path))).toEqual([]);
  });
}

test('the docs state the same oldest browsers', () => {
  const names = OLDEST.map(({ browser }) => browser).join('|');
  const stated = read('docs/element.md').toLowerCase().replace(/\s+/g, ' ').match(new RegExp(`(${names}) \\d+(\\.\\d+)?`, 'g'));
  expect(stated).toEqual(expect.arrayContaining(OLDEST.map(({ browser, version }) => `${browser} ${version}`)));
});

test('the check finds each kind of newer feature', () => {
  const samples = {
    'a { field-sizing: content }': 'properties.field-sizing',
    'a { grid-template-rows: subgrid }': 'properties.grid-template-rows.subgrid',
    'a { color: color-mix(in srgb, red, blue) }': 'types.color.color-mix',
    'a { --tall: 100svh }': 'viewport_percentage_units_small',
    'a { height: 100vh; height: min(var(--tall), 100svh) }': 'viewport_percentage_units_small',
    'a:is(b:has(c)) { top: 0 }': 'selectors.has',
    '@starting-style { a { top: 0 } }': 'at-rules.starting-style',
    '@media (width >= 9px) { a { top: 0 } }': 'range_syntax',
    '@container (min-aspect-ratio: 1.05) { a { top: 0 } }': 'types.ratio.number_value',
    '@container (min-aspect-ratio: 1.05/1) { a { top: 0 } }': 'types.ratio.number_value',
  };
  for (const [source, feature] of Object.entries(samples)) expect(problems(source).join(), source).toContain(feature);
  expect(() => problems('a { b:has(c) { top: 0 } }')).toThrow('cannot be read');
});

test('the check allows fractions, fallbacks and what @supports guards', () => {
  expect(problems(`
    @container (min-aspect-ratio: 21/20) { a { width: 5cqw; height: 100vh; height: 100svh } }
    @supports selector(:has(b)) { a:has(b) { top: 0 } }
  `)).toEqual([]);
});
