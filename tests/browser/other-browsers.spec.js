// Firefox and WebKit, by WebDriver: Playwright drives only its own builds of them.

import { once } from 'node:events';
import { onPath } from '../support/chromium.js';
import { read } from '../support/games.js';
import { answers, freePort, start } from '../support/processes.js';
import { expect, test } from '../support/test.js';

const BROWSERS = {
  Firefox: (port) => [
    'geckodriver',
    ['--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'],
    {
      'moz:firefoxOptions': { binary: onPath('firefox-esr', 'firefox'), args: ['-headless'] },
    },
  ],
  WebKit: (port) => ['WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {}],
};

const IS_INSTALLED = {
  Firefox: onPath('firefox-esr', 'firefox') && onPath('geckodriver'),
  WebKit: onPath('WebKitWebDriver'),
};

/** WebDriver does not show the console, so the page keeps its own errors. */
const LISTENER = `<script>errors = []; console.error = console.warn = onerror = (error) => errors.push(String(error));
  onunhandledrejection = (event) => errors.push(String(event.reason))</script>`;

test.skip(process.platform !== 'linux', 'WebKitGTK and Xvfb are for Linux');

for (const [name, describe] of Object.entries(BROWSERS)) {
  test(`${name} plays clicks, a drag, a chain and a timeout, and the computer replies`, async ({
    site,
  }) => {
    test.skip(!IS_INSTALLED[name] || !onPath('Xvfb'), `${name}, its driver or Xvfb is not on PATH`);
    const port = await freePort();
    const [program, args, capabilities] = describe(port);
    const screen = start(
      'Xvfb',
      ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'],
      { stdio: ['ignore', 'pipe', 'ignore'] },
    );
    const driver = start(program, args, {
      env: { ...process.env, DISPLAY: `:${parseInt(await once(screen.stdout, 'data'))}` },
    });
    let session = `http://127.0.0.1:${port}/session`;
    async function send(path, body) {
      const response = await fetch(session + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw Error(`${path}: ${value.message}`);
      return value;
    }
    const run = (code) =>
      send('/execute/sync', {
        script: `const board = document.querySelector('star-halma'); return ${code}`,
        args: [],
      });
    async function to(hole) {
      const [x, y] = await run(
        `(({ x, y, width }) => [x, y].map((at) => Math.round(at + width / 2)))(board.shadowRoot.querySelector('[data-hole=${hole}] .ring').getBoundingClientRect())`,
      );
      return { type: 'pointerMove', x, y, duration: 50 };
    }
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const act = (...actions) =>
      send('/actions', {
        actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
      });
    async function open(query) {
      await send('/url', { url: `${site.url}/?layout=2x10&${query}` });
      await run('customElements.whenDefined("star-halma").then(() => board.ready)');
    }

    try {
      await answers(`http://127.0.0.1:${port}/status`);
      session += `/${(await send('', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
      site.pages.set('/', {
        body: read('dist/index.html').replace('<title>', `${LISTENER}<title>`),
      });
      await open('seats=human');
      await act(await to('j4'), down, up, await to('k5'), down, up);
      await act(await to('j14'), down, await to('k13'), up);
      await act(await to('l2'), down, up, await to('l6'), down, up);
      expect(await run('[board.record, errors]')).toEqual([
        '[Layout "2x10"]\n\n1. j4-k5 j14-k13\n2. l2-l6\n',
        [],
      ]);

      await open('seats=human,3&clock=5');
      await run('board.play("k3-m5")');
      await expect.poll(() => run('board.record')).toMatch(/1\. k3-m5 \w+-\w+\n2\. timeout/);
      expect(await run('errors')).toEqual([]);
    } finally {
      await driver.stop('SIGKILL');
      await screen.stop();
    }
  });
}
