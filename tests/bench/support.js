import { Board } from '../support/board.js';
import { launch } from '../support/chromium.js';
import { serve } from '../support/server.js';

export const [site, browser] = [await serve(), await launch()];
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const print = (what, figure) => console.log(`${what.padEnd(76)} ${figure}`);
export const ms = (value) => `${value.toFixed(1)} ms`;

/** A new visitor's tab, with the CPU slowed so many times. */
export async function tab(slowdown = 1, options = PHONE) {
  const page = await browser.newPage({ serviceWorkers: 'block', ...options });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  async function open(rest, { url } = site) {
    await page.goto(`${url}/${rest}`);
    return new Board(page).ready();
  }
  return { page, devtools, open };
}

/** The milliseconds of each task on the page's main thread while `act` runs, as Chromium's tracing gives them. */
export async function tasksDuring(page, act) {
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline', 'blink.user_timing'],
  });
  await page.evaluate(() => performance.mark('main'));
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === 'main');
  return traceEvents
    .filter(
      ({ name, pid, tid, dur }) =>
        name === 'RunTask' && pid === main.pid && tid === main.tid && dur,
    )
    .map(({ dur }) => dur / 1000);
}

export const finish = () => Promise.all([browser.close(), site.close()]);
