// `cargo xtask pictures`: the shop owners' guide's screenshots of WordPress's admin panel, in each language.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Board } from './support/board.js';
import { launch } from './support/chromium.js';
import { ROOT } from './support/server.js';
import { Admin } from './support/wordpress-admin.js';
import { withWordPress } from './support/wordpress.js';

const FOLDER = join(ROOT, 'docs/pictures/guide');
const MOST_BYTES = 60_000;
const LANGUAGES = [
  { locale: 'en_US', suffix: '', title: 'Chinese checkers' },
  { locale: 'ru_RU', suffix: '.ru', title: 'Китайские шашки' },
];

/** A PNG with a palette is a third of the size. PHP's image library is at hand wherever WordPress is. */
function withPalette(png) {
  const code = `$picture = imagecreatefromstring(stream_get_contents(STDIN));
    $exact = imagecrop($picture, ['x' => 0, 'y' => 0, 'width' => imagesx($picture), 'height' => imagesy($picture)]);
    imagetruecolortopalette($picture, false, 96);
    imagecolormatch($exact, $picture);
    imagepng($picture, null, 9);`;
  return execFileSync('php', ['-r', code], { input: png });
}

/** Saves the part of the page that has all these elements in it. */
async function save(name, parts, { margin = 0, mostHeight = Infinity } = {}) {
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.min(Math.max(...boxes.map((box) => box.y + box.height)) + margin - y, mostHeight);
  const png = withPalette(await parts[0].page().screenshot({ clip: { x, y, width, height }, animations: 'disabled' }));
  if (png.length > MOST_BYTES) throw Error(`${name}.png has ${png.length} bytes, over the ${MOST_BYTES} allowed`);
  writeFileSync(join(FOLDER, `${name}.png`), png);
}

async function upload(admin, suffix) {
  const { page } = admin;
  await page.setViewportSize({ width: 980, height: 600 });
  await admin.choosePluginZip();
  await save(`wordpress-upload${suffix}`, [page.locator('.wrap h1'), page.locator('.upload-plugin')], { margin: 8 });
}

async function block(admin, suffix, title) {
  const { page } = admin;
  await page.setViewportSize({ width: 800, height: 900 });
  const post = await admin.wordpress.publish({ post_title: title, post_content: '<!-- wp:star-halma/game /-->' });
  await admin.open(`post.php?post=${post.id}&action=edit`);
  await admin.editorReady();
  const canvas = await admin.canvas();
  await expect(new Board(canvas).disc).toBeVisible({ timeout: 60_000 });
  await canvas.locator('[data-type="star-halma/game"]').click();
  await save(`wordpress-block${suffix}`, [page.locator('.interface-interface-skeleton__content'), admin.sidebar], { mostHeight: 780 });
}

async function product(admin, suffix, title) {
  const { page } = admin;
  await page.setViewportSize({ width: 1100, height: 900 });
  await admin.editProduct((await admin.wordpress.publish({ post_type: 'product', post_title: title })).id);
  await admin.productBox.getByRole('checkbox').check();
  await admin.productBox.getByRole('checkbox').blur();
  await save(`wordpress-product${suffix}`, [page.locator('#major-publishing-actions'), admin.productBox], { margin: 8 });
}

mkdirSync(FOLDER, { recursive: true });
const browser = await launch();
await withWordPress(async (wordpress) => {
  await wordpress.addPlugin();
  await wordpress.openShop();
  for (const { locale, suffix, title } of LANGUAGES) {
    await wordpress.setLocale(locale);
    const admin = new Admin(await browser.newPage(), wordpress);
    await admin.logIn();
    await upload(admin, suffix);
    await block(admin, suffix, title);
    await product(admin, suffix, title);
  }
}).finally(() => browser.close());
