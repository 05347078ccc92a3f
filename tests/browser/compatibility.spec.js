// The styles' lint, and what it cannot see. No browser is started.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import stylelint from 'stylelint';
import { read } from '../support/games.js';
import { DIST, ROOT } from '../support/server.js';

async function problems(code) {
  const { results } = await stylelint.lint({
    code,
    codeFilename: join(ROOT, 'web/styles/sample.css'),
    cwd: ROOT,
  });
  return results[0].warnings.map(({ text }) => text).join('\n');
}

test('the docs state the same oldest browsers', () => {
  const stated = read('docs/element.md')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .match(/(chrome|firefox|safari) \d+(\.\d+)?/g);
  const oldest = JSON.parse(read('package.json')).browserslist.map((entry) =>
    entry.replace('ios_saf', 'safari'),
  );
  expect(stated).toEqual(expect.arrayContaining(oldest));
});

// Old browsers read a ratio only as two whole numbers, and the minifier shortens `2/1` to `2`.
test('every ratio in a built query is a fraction of whole numbers', { tag: '@quick' }, () => {
  const files = readdirSync(DIST, { recursive: true }).filter((name) =>
    /\.(css|js|wasm)$/.test(name),
  );
  const queries = files.flatMap(
    (name) =>
      readFileSync(join(DIST, name), 'latin1').match(/\([^(){};]*aspect-ratio[^(){};]*\)/g) ?? [],
  );
  expect(queries).not.toEqual([]);
  expect(queries.filter((query) => !/^\([a-z-]+[:<>=]+\d+\/\d+\)$/.test(query))).toEqual([]);
});

test('the lint finds each kind of newer feature', async () => {
  const samples = {
    'a { field-sizing: content }': 'field-sizing',
    'a { grid-template-rows: subgrid }': 'subgrid',
    'a { color: color-mix(in srgb, red, blue) }': 'color-mix',
    'a { color: lch(50 8 70) }': 'lch',
    'a { --tall: 100svh }': 'svh',
    'a { height: 100vh; height: min(var(--tall), 100svh) }': 'svh',
    'a:is(b:has(c)) { order: 0 }': ':has',
    'a { b:hover { order: 0 } }': 'nesting',
    '@starting-style { a { order: 0 } }': 'starting-style',
    '@media (width >= 9px) { a { order: 0 } }': 'range_syntax',
  };
  for (const [source, feature] of Object.entries(samples))
    expect(await problems(source), source).toContain(feature);
});

test('the lint finds what tells left from right, and allows what does not', async () => {
  for (const declaration of [
    'left: 0',
    'margin-right: 1px',
    'border-top-left-radius: 1px',
    'text-align: right',
    'float: left',
    'padding: 0 calc(var(--a) * 2) 0 1px',
    'border-radius: 1px 2px',
    'border-radius: 1px 0 0 1px',
  ])
    expect(await problems(`a { ${declaration} }`), declaration).toContain('logical');
  expect(
    await problems(`@container (min-aspect-ratio: 21/20) { a {
    width: 5cqw; inset-inline-start: 0; margin: 0 calc(1px + var(--a) * 2) 1px; border-radius: 2px 2px 0 0
  } }`),
  ).toBe('');
});
