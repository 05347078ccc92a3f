// The app in halma-board's README, which `cargo xtask test` builds outside the checkout, from a git URL.

import { join } from 'node:path';
import { Board } from '../support/board.js';
import { reference } from '../support/games.js';
import { ROOT, serve } from '../support/server.js';
import { expect, stopTime, test } from '../support/test.js';

test("the README's app plays a game for two by taps, keys and a drag, and its clock takes a turn", async ({
  page,
}) => {
  const site = await serve(join(ROOT, 'target/example'));
  await stopTime(page);
  await page.goto(site.url);
  const board = new Board(page, 'body');
  const click = async (hole) => page.mouse.click(...(await board.centre(hole)));

  await click('k3');
  expect(await board.holes('[data-reachable]')).toEqual(['i5', 'm5']);
  await board.hole('m5').press('Enter');
  await page.mouse.move(...(await board.centre('k15')));
  await page.mouse.down();
  await page.mouse.move(...(await board.centre('m13')), { steps: 3 });
  await page.mouse.up();
  await expect(board.hole('m13')).toHaveAttribute('data-colour', '4');
  await page.clock.runFor(21_000);
  await expect(page.locator('[data-warning]')).toHaveText('0:09');
  await page.clock.runFor(9000);
  await expect(board.status).toHaveText('Player 2 to move');
  await expect(board.timer).toHaveText('0:30');

  await page.reload();
  const game = reference('game 9 after 116');
  for (const hole of game.turns.flatMap((move) => move.split('-'))) await click(hole);
  expect(await board.rows()).toBe(game.board);
  await expect(board.status).toHaveText('We have a winner!');
  await site.close();
});
