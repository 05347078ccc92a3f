// The picture in halma-board's README: the README's own app, as `cargo xtask example` has built it.

import { join } from 'node:path';
import { Board } from './support/board.js';
import { launch } from './support/chromium.js';
import { reference } from './support/games.js';
import { ROOT, serve } from './support/server.js';

const [site, browser] = [await serve(join(ROOT, 'target/example')), await launch()];
const page = await browser.newPage({
  viewport: { width: 520, height: 610 },
  reducedMotion: 'reduce',
});
await page.goto(site.url);
const board = new Board(page, 'body');

// Some turns of a real game, and then the next one selected and pointed at.
const holes = reference('game 9 after 116')
  .turns.slice(0, 17)
  .flatMap((move) => move.split('-'));
const destination = holes.pop();
for (const hole of holes) await page.mouse.click(...(await board.centre(hole)));
await page.mouse.move(...(await board.centre(destination)));
await page.screenshot({ path: join(ROOT, 'docs/pictures/board.png') });

await Promise.all([browser.close(), site.close()]);
