// The shop owners' guide, as it is built: it is read from the unpacked folder, so all that it points to must be there.

import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { DIST } from '../support/server.js';
import { expect, PHONE, test } from '../support/test.js';

const PICTURES = 'pictures/guide';
const inFolder = (url) => relative(DIST, fileURLToPath(url));

for (const suffix of ['', '.ru']) {
  test.describe(`guide${suffix}.html`, () => {
    test.use(PHONE);
    test.beforeEach(({ page }) => page.goto(pathToFileURL(join(DIST, `guide${suffix}.html`)).href));

    test('links the pages in its own language, and every local link and anchor leads somewhere', async ({
      page,
    }) => {
      const links = await page
        .locator('main a[href]')
        .evaluateAll((all) => all.map(({ href }) => href));
      const local = [...new Set(links)]
        .map((href) => new URL(href))
        .filter(({ protocol }) => protocol === 'file:');
      const files = local.map(inFolder);
      expect(files).toEqual(
        expect.arrayContaining([
          ...['builder', 'demo', 'rules'].map((name) => `${name}${suffix}.html`),
          'star-halma.html',
        ]),
      );
      expect(
        files.filter((file) => file.startsWith('..') || !existsSync(join(DIST, file))),
      ).toEqual([]);

      for (const { href, hash } of local.filter((url) => url.hash)) {
        await page.goto(href);
        await expect(page.locator(`[id="${decodeURIComponent(hash.slice(1))}"]`), href).toHaveCount(
          1,
        );
      }
    });

    test('shows and describes every picture of its language, and fits a phone', async ({
      page,
    }) => {
      const pictures = await page
        .locator('main img')
        .evaluateAll((all) =>
          all.map(({ src, alt, naturalWidth }) => ({ src, alt, naturalWidth })),
        );
      const shipped = readdirSync(join(DIST, PICTURES)).filter(
        (name) => name.slice(name.indexOf('.')) === `${suffix}.png`,
      );
      expect(pictures.map(({ src }) => inFolder(src)).sort()).toEqual(
        shipped.map((name) => join(PICTURES, name)).sort(),
      );
      expect(pictures.filter(({ alt, naturalWidth }) => !alt || !naturalWidth)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        PHONE.viewport.width,
      );
    });
  });
}
