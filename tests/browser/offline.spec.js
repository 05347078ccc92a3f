import { Board } from '../support/board.js';
import { read } from '../support/games.js';
import { exchangeMoves, expect, test } from '../support/test.js';

test.use({ serviceWorkers: 'allow' });

const isControlled = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));

test('after one visit everything works with no network, and the page can be installed', async ({ open, page, site, context }) => {
  await open();
  await expect.poll(() => isControlled(page)).toBe(true);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await devtools.send('Network.clearBrowserCache');
  await site.close();

  const board = await open('?layout=2x10');
  await exchangeMoves(board);
  for (const [item, status] of [['How to play', 'The goal'], ['Puzzle of the day', 'Puzzle of the day']]) {
    await board.menu(item);
    await expect(board.status).toHaveText(status);
  }
  await page.goto(`${site.url}/rules.ru.html`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('правила');
});

test('an update leaves a game in progress alone, with the files of its own version', async ({ open, page, site, context }) => {
  const board = await open('?layout=2x10');
  await expect.poll(() => isControlled(page)).toBe(true);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  const version = await page.evaluate(async () => (await caches.keys())[0].split(' ').pop());
  expect(read('dist/sw.js')).toContain(version);
  site.pages.set('/sw.js', { body: read('dist/sw.js').replaceAll(version, 'next').replace(/ assets\/engine[\w.-]+/g, '') });
  site.override = (path) => path.includes('engine') && { status: 404 };
  await page.evaluate(async () => (window.registration = await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate('Boolean(registration.waiting)')).toBe(true);
  await exchangeMoves(board);
  expect(await (await open('?layout=2x10')).turns()).toHaveLength(2);
});

test('an embed registers no service worker', async ({ page, site }) => {
  await page.clock.install();
  for (const name of ['embed.html', 'demo.html']) {
    await page.goto(`${site.url}/${name}`);
    await new Board(page).ready();
    await page.clock.runFor(60_000);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  }
  expect(site.log.map(({ path }) => path)).not.toContain('/sw.js');
});
