// The page's figures. Frames and clicks are measured on a phone's screen with the CPU slowed fourfold.

import lighthouse from 'lighthouse';
import { launch } from '../support/chromium.js';
import { PUZZLES, reference } from '../support/games.js';
import { freePort } from '../support/processes.js';
import { finish, ms, percentile, print, site, tab } from './support.js';

const SHOP = '<!doctype html><meta name="viewport" content="width=device-width">';
const MODULE = '<script type="module" src="star-halma.js"></script>';
const CLASSIC = '<script src="star-halma.classic.js" async></script>';
const ELEMENT = '<star-halma layout="2x10" style="display:block;height:min(720px,100svh)"></star-halma><p>After the board</p>';
const shop = (body, script = MODULE) => site.pages.set('/shop.html', { body: SHOP + script + body }) && 'shop.html';

async function sizes() {
  const { page, open } = await tab();
  const kilobytes = () => site.log.splice(0).reduce((sum, { path, bytes }) => sum + (/shop|favicon/.test(path) ? 0 : bytes / 1000), 0);
  await page.goto(`${site.url}/${shop(`<p style="height:5000px"></p>${ELEMENT}`)}`, { waitUntil: 'networkidle' });
  print('Fetched while the board is far off screen', `${kilobytes().toFixed(2)} kB`);
  const board = await open(shop(ELEMENT));
  print('Fetched by the first move between people', `${kilobytes().toFixed(1)} kB`);
  await board.menu('Rules');
  print('Added by the sheets and the move list', `${kilobytes().toFixed(1)} kB`);
  await board.press('Close');
  await board.play('k3-m5');
  await board.awaitsMove();
  print('Added by the computer', `${kilobytes().toFixed(1)} kB`);
  await page.close();
}

async function loading(title, address) {
  const { page, devtools } = await tab(4);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: 'layout-shift', buffered: true });
    window.playable = new Promise((resolve) => addEventListener('halma-ready', () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))));
  });
  await page.goto(`${site.url}/${address}`, { waitUntil: 'commit' });
  const time = await page.evaluate('playable');
  await page.waitForTimeout(500);
  print(`${title}: playable at 1.6 Mbit/s and 150 ms; layout shift`, `${(time / 1000).toFixed(2)} s; ${await page.evaluate('shift')}`);
  await page.close();
}

/** From the press's arrival to the first task after the next frame's paint, less the wait for that frame to begin. */
async function clicks(slowdown) {
  const { page, open } = await tab(slowdown);
  const [board, game] = [await open('?seats=human'), reference('game 20 after 36')];
  await board.load(game.record);
  await page.evaluate(() => {
    let pressed;
    addEventListener('pointerdown', () => (pressed = performance.now()), true);
    document.querySelector('star-halma').shadowRoot.querySelector('.disc').addEventListener('pointerdown', () => {
      const handled = performance.now() - pressed;
      window.painted = new Promise((resolve) => requestAnimationFrame(() => {
        const [begun, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = () => resolve(handled + performance.now() - begun);
        port2.postMessage(0);
      }));
    });
  });
  const [pieces, times] = [[...new Set(game.moves.map((move) => move.split('-')[0]))], []];
  for (let click = 0; click < 60; click++) {
    await page.mouse.move(...(await board.centre(pieces[click % pieces.length])));
    await page.waitForTimeout(60);
    await page.mouse.down();
    times.push(await page.evaluate('painted'));
    await page.mouse.up();
  }
  print(`6x10, a click to painted highlights, CPU ÷ ${slowdown}: median; 95th percentile`, `${ms(percentile(times, 0.5))}; ${ms(percentile(times, 0.95))}`);
  await page.close();
}

async function frames() {
  const { page, devtools, open } = await tab(4);
  const board = await open('?seats=human');
  async function measure(title, act) {
    const gaps = await page.evaluateHandle(() => {
      const all = [];
      const note = (last) => requestAnimationFrame((now) => !all.over && all.push(now - last) && note(now));
      requestAnimationFrame(note);
      return all;
    });
    await act();
    const values = await gaps.evaluate((all) => Object.assign(all, { over: true }).slice());
    print(`95th-percentile frame during ${title} (${values.length} frames)`, ms(percentile(values, 0.95)));
  }
  const { moves: [move], record: position } = PUZZLES.find(({ kind, grade, record }) => kind === 'chain' && grade === 'hard' && record.includes('2x30'));
  await board.load(position);
  const [[x, y], [toX, toY]] = await Promise.all(move.split('-').map((hole) => board.centre(hole)));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await measure('a drag in 2x30', async () => {
    for (let pass = 0; pass < 4; pass++) await page.mouse.move(...(pass % 2 ? [x, y] : [toX, toY]), { steps: 50 });
  });
  await page.mouse.up();
  await measure('five chains of six jumps or more', async () => {
    for (let pass = 0; pass < 5; pass++) {
      await board.element.evaluate((element, turn) => {
        element.undo();
        element.play(turn);
        return Promise.all(element.shadowRoot.getAnimations().map(({ finished }) => finished));
      }, move);
    }
  });

  await page.waitForTimeout(4000);
  await devtools.send('Performance.enable');
  const work = async () => (await devtools.send('Performance.getMetrics')).metrics.filter(({ name }) => /^(ScriptDuration|LayoutCount|RecalcStyleCount)$/.test(name));
  const before = await work();
  await page.waitForTimeout(5000);
  print('Work in five idle seconds', (await work()).map(({ name, value }, index) => `${name} ${value - before[index].value}`).join(', '));
  await page.close();
}

async function memory() {
  const { page, devtools, open } = await tab();
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...all) => {
      const instance = await instantiate(...all);
      if (instance.exports.memory) window.instance = instance;
      return instance;
    };
  });
  await open(shop(ELEMENT));
  for (let boards = 100; boards <= 300; boards += 100) {
    await page.evaluate(async () => {
      for (let count = 0; count < 100; count++) {
        document.body.insertAdjacentHTML('beforeend', '<star-halma seats="human" clock="60" storage-key="none"></star-halma>');
        const board = document.body.lastElementChild;
        await board.ready;
        board.play('k3-m5');
        board.remove();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    for (let pass = 0; pass < 3; pass++) await page.waitForTimeout(300).then(() => devtools.send('HeapProfiler.collectGarbage'));
    const [{ usedSize }, { nodes, jsEventListeners }] = [await devtools.send('Runtime.getHeapUsage'), await devtools.send('Memory.getDOMCounters')];
    const wasm = await page.evaluate('instance.exports.memory.buffer.byteLength');
    print(`After adding and removing ${boards} boards`, `heap ${(usedSize / 1e6).toFixed(2)} MB, wasm ${(wasm / 1e6).toFixed(2)} MB, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
  await page.close();
}

/** From the press on "My games" to the first task after its paint, with so many finished games of 117 turns. */
async function library() {
  const { page, open } = await tab();
  const save = `star-halma save 1\nseats human,3\nseed 7\nupdated WHEN\norigin none\nturns 117\n\n${reference('game 21 after 117').record}\n`;
  const times = [];
  for (const count of [20, 20, 500, 2000]) {
    await page.goto(`${site.url}/rules.html`);
    await page.evaluate(([games, text]) => {
      localStorage.clear();
      for (let id = 0; id < games; id++) localStorage.setItem(`k:game:${id}`, text.replace('WHEN', (id * 7919) % games));
    }, [count, save]);
    const board = await open('?storage-key=k');
    await board.press('Menu');
    times.push(await board.button('My games').evaluate((button) => {
      const pressed = performance.now();
      button.click();
      return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed))));
    }));
  }
  // The first run only warms the browser up.
  print('My games opens with 20 games; 500; 2,000; the last against the first', `${times.slice(1).map(ms).join('; ')}; ${(times[3] / times[1]).toFixed(2)}`);
  await page.close();
}

async function scores() {
  const port = await freePort();
  const browser = await launch([`--remote-debugging-port=${port}`]);
  const { lhr } = await lighthouse(`${site.url}/`, { port, logLevel: 'silent' });
  print('Lighthouse, mobile', Object.values(lhr.categories).map(({ id, score }) => `${id} ${Math.round(100 * score)}`).join(', '));
  await browser.close();
}

await sizes();
await loading('A shop', shop(ELEMENT));
await loading('A shop with the classic script', shop(ELEMENT, CLASSIC));
await loading('index.html', '');
for (const slowdown of [4, 1]) await clicks(slowdown);
for (const measure of [frames, memory, library, scores]) await measure();
await finish();
