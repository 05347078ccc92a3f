// Defines <star-halma>. This is all that a page downloads until the board comes near, so it stays small: it reserves
// the space, shows a poster, and hands over to the wasm. The build puts each file's hash into the names below,
// and fills in what stands between double braces.

/** @import { Board, Kept, Mount, PosterTexts } from './types.js' */

const FILES = {
  base: import.meta.url,
  board: new URL('./assets/board.js', import.meta.url).href,
  glue: new URL('./assets/app.js', import.meta.url).href,
  wasm: new URL('./assets/app.wasm', import.meta.url).href,
  later: new URL('./assets/later.wasm', import.meta.url).href,
  computer: new URL('./assets/computer.js', import.meta.url).href,
  engine: new URL('./assets/engine.wasm', import.meta.url).href,
  simd: new URL('./assets/engine-simd.wasm', import.meta.url).href,
  puzzles: new URL('./assets/puzzles.bin', import.meta.url).href,
};

/** By language, the default one first. @type {Record<string, PosterTexts>} */
const TEXTS = JSON.parse('{{poster}}');

/** Milliseconds of silence after which a download counts as stalled. */
const PATIENCE = 20_000;

const POSTER = `:host{display:block;width:100%;height:720px;height:min(720px,100svh);min-height:240px}
:host([hidden]){display:none}
.frame{all:initial;visibility:inherit;display:block;height:100%;container-type:size}
.poster{height:100%;display:flex;flex-direction:column;gap:12px;align-items:center;justify-content:center;text-align:center;
font:16px/1.4 var(--halma-font,system-ui,sans-serif);color:var(--halma-text,#2b2118);background:var(--halma-background,#faf6ee);border-radius:var(--halma-radius,14px)}
.poster i{width:min(70cqw,46cqh);aspect-ratio:1;border-radius:50%;background:var(--halma-wood,#c48a4e);box-shadow:inset 0 0 0 5px #5e3312}
.poster i:after{content:"";display:block;height:100%;scale:.88;background:conic-gradient(from -30deg,#1a6cf0 60deg,#9632c8 0 120deg,#ff8418 0 180deg,#e0241f 0 240deg,#ffd51e 0 300deg,#10a05a 0);
clip-path:polygon(50% 0,64% 25%,93% 25%,79% 50%,93% 75%,64% 75%,50% 100%,36% 75%,7% 75%,21% 50%,7% 25%,36% 25%)}
.poster a,.poster button{font:inherit;color:inherit;background:none;border:1px solid;border-radius:10px;padding:10px 18px;text-decoration:none;cursor:pointer}
:host([theme=dark]) .poster{color:var(--halma-text,#f3eadb);background:var(--halma-background,#1f1a15)}`;

/** The boards that are in a page. @type {Set<StarHalma>} */
const boards = new Set();
/** The code and styles, which all boards share. @type {Promise<void> | undefined} */
let loading;
/** @type {Mount | undefined} */
let mount;
let appStyle = '';
/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();
let failures = 0;

/**
 * Runs a download, and gives it up if it shows no sign of life for too long.
 * @template T
 * @param {string} url
 * @param {(isAlive: () => void, signal: AbortSignal) => Promise<T>} download
 * @returns {Promise<T>}
 */
function patiently(url, download) {
  const stall = new AbortController();
  let timer = 0;
  return new Promise((resolve, reject) => {
    const isAlive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        reject(Error(`${url} stalled for ${PATIENCE / 1000} s`));
        stall.abort();
      }, PATIENCE);
    };
    isAlive();
    download(isAlive, stall.signal).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @template T @param {string} url @param {(response: Response) => Promise<T>} read */
const get = (url, read) => patiently(url, async (isAlive, signal) => {
  const response = await fetch(url, { signal });
  if (!response.ok) throw Error(`${url} answered ${response.status}`);
  const chunks = response.clone().body?.getReader();
  const watch = async () => {
    while (chunks && !(await chunks.read()).done) isAlive();
  };
  return (await Promise.all([read(response), watch()]))[0];
});

/** A browser remembers that a module failed, so a second try needs another address. @param {string} url */
const load = (url) => patiently(url, () => import(/* @vite-ignore */ /* webpackIgnore: true */ failures ? url.replace(/#|$/, `?${failures}$&`) : url));

/** Streaming needs the exact type, which many hosts do not send. @param {string} url */
const compile = (url) => get(url, async (response) => {
  const streams = response.headers.get('content-type') === 'application/wasm';
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
});

async function loadApp() {
  const [board, glue, module] = await Promise.all([load(FILES.board), load(FILES.glue), compile(FILES.wasm)]);
  appStyle = board.STYLE;
  mount = await board.start({ files: FILES, get, load, compile }, glue, module);
}

/** @param {string} tag @param {string} [text] */
const make = (tag, text = '') => Object.assign(document.createElement(tag), { textContent: text });

class StarHalma extends HTMLElement {
  static observedAttributes = '{{attributes}}'.split(' ');

  #root = this.attachShadow({ mode: 'open' });
  #frame = this.#root.appendChild(make('div'));
  #near = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#start(), { rootMargin: '400px' });
  #onHash = () => (this.#board ? this.#board.openLink(this.#link()) : this.#link() && this.#start());
  /** @type {Board | undefined} */
  #board;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** A record that was set before the board was ready. @type {string | undefined} */
  #waiting;
  /** The game of an element that was taken out of the page. @type {Kept | undefined} */
  #kept;
  /** Tells apart the saved games of a page's boards. @type {number | undefined} */
  #place;
  #failed = false;

  constructor() {
    super();
    this.#frame.className = 'frame';
    this.#frame.onpointerdown = () => void this.#start();
    this.#style(POSTER);
    // A value that was set before the element was defined hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'record');
    if (early && Reflect.deleteProperty(this, 'record')) this.record = early.value;
  }

  connectedCallback() {
    const taken = [...boards].map((board) => board.#place);
    for (let place = 0; this.#place === undefined; place++) if (!taken.includes(place)) this.#place = place;
    boards.add(this);
    addEventListener('hashchange', this.#onHash);
    if (this.#kept) this.#mount();
    if (this.#board) return;
    this.#poster();
    this.#near.observe(this);
    if (this.getAttribute('loading') === 'eager' || this.#link()) this.#start();
  }

  disconnectedCallback() {
    boards.delete(this);
    removeEventListener('hashchange', this.#onHash);
    this.#near.disconnect();
    // A slider that moves the element puts it back at once.
    setTimeout(() => {
      if (this.isConnected || !this.#board) return;
      this.#kept = this.#board.unmount();
      this.#board = undefined;
    });
  }

  /** @param {string} name @param {string | null} old @param {string | null} value */
  attributeChangedCallback(name, old, value) {
    if (old === value) return;
    if (name === 'buy-url' && value && !this.#buyUrl()) {
      queueMicrotask(() => this.#emit('halma-error', { message: `buy-url “${value}” is refused: give an http, https or relative address.` }));
    }
    if (this.#board) return this.#board.configure();
    if (!boards.has(this)) return;
    this.#poster();
    if (name === 'loading' && value === 'eager') this.#start();
  }

  get ready() {
    if (this.#kept) this.#mount();
    return this.#start();
  }

  get record() {
    return this.#board?.record() ?? this.#waiting ?? this.#kept?.record ?? '';
  }

  set record(text) {
    if (typeof text !== 'string') throw TypeError('record must be a string');
    if (this.#board) this.#board.setRecord(text);
    else this.#waiting = text;
  }

  /** @param {string} move */
  play(move) {
    this.#running().play(String(move));
  }

  undo() {
    return this.#running().undo();
  }

  newGame() {
    this.#running().newGame();
  }

  closeSheet() {
    this.#running().closeSheet();
  }

  #running() {
    if (!this.#board) throw Error('star-halma is not ready: await its `ready` first');
    return this.#board;
  }

  #start() {
    if (this.#ready) return this.#ready;
    loading ??= loadApp();
    const wasInPage = this.isConnected;
    this.#ready = loading.then(() => {
      this.#mount();
      if (wasInPage && !this.isConnected) this.disconnectedCallback();
    });
    this.#ready.catch((error) => this.#giveUp(error));
    return this.#ready;
  }

  #mount() {
    if (!mount || this.#board) return;
    this.#near.disconnect();
    this.#style(appStyle);
    const record = this.#waiting;
    this.#waiting = undefined;
    this.#board = mount({
      element: this,
      frame: this.#frame,
      place: this.id || String(this.#place ?? 0),
      lang: () => this.#lang(),
      buyUrl: () => this.#buyUrl(),
      emit: (name, detail) => this.#emit(name, detail),
      fail: (error) => this.#fail(error),
      giveUp: (error, kept) => {
        this.#kept = kept;
        this.#board = mount = undefined;
        this.#giveUp(error);
      },
    }, this.#kept);
    this.#board.begin(this.#link(), record);
  }

  /** The game in the page's address, if it is meant for this board. */
  #link() {
    const chosen = document.querySelector('star-halma[share-url]') ?? document.querySelector('star-halma');
    return chosen === this && /^#game(=|$)/.test(location.hash) ? location.hash : '';
  }

  /** Goes back to the poster, with a button to load the game anew. @param {Error} error */
  #giveUp(error) {
    if (!mount) loading = undefined;
    this.#failed = true;
    this.#poster();
    this.#fail(error);
  }

  /** Tells the owner of the page what to do about a file that did not load. @param {Error} error */
  #fail({ message }) {
    failures++;
    let mend = ` Upload the whole folder beside ${import.meta.url}. From another origin it needs the header Access-Control-Allow-Origin: *, and a Content-Security-Policy must allow it in script-src and connect-src.`;
    if (/Content.Security|CSP|unsafe-eval/i.test(message)) mend = " Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.";
    if (/stalled|crashed/.test(message)) mend = '';
    this.#emit('halma-error', { message: window.WebAssembly ? `${message}.${mend}` : TEXTS.en.needsWasm }, 'error');
  }

  #lang() {
    const tags = [this.lang];
    for (let /** @type {Node | null} */ node = this.parentNode; node && tags.length < 2; ) {
      if (node instanceof HTMLElement && node.lang) tags.push(node.lang);
      node = node instanceof ShadowRoot ? node.host : node.parentNode;
    }
    const languages = [...tags, ...navigator.languages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
    const known = Object.keys(TEXTS);
    return languages.find((language) => known.includes(language)) ?? known[0];
  }

  #buyUrl() {
    try {
      const written = this.getAttribute('buy-url');
      const url = new URL(written ?? '', document.baseURI);
      return written && /^https?:$/.test(url.protocol) ? url.href : undefined;
    } catch {
      return undefined;
    }
  }

  /** The poster's, which works even if nothing else loads. @param {PosterTexts} texts */
  #buyLink(texts) {
    const url = this.#buyUrl();
    if (!url) return '';
    const link = make('a', this.getAttribute('buy-label') || texts.buy);
    link.onclick = (event) => this.#emit('halma-buy', { url }) || event.preventDefault();
    return Object.assign(link, { href: url, part: 'buy', rel: 'noopener', target: self === top ? '' : '_blank' });
  }

  #poster() {
    const lang = this.#lang();
    const texts = TEXTS[lang];
    const poster = Object.assign(make('div'), { className: 'poster', part: 'poster', lang });
    poster.append(make('i'), make('b', texts.title));
    if (this.#failed) {
      const retry = make('button', texts.retry);
      retry.onclick = () => {
        this.#failed = false;
        this.#ready = undefined;
        this.#poster();
        this.#start();
      };
      poster.append(Object.assign(make('span', window.WebAssembly ? texts.failed : texts.needsWasm), { role: 'alert' }), retry);
    }
    poster.append(this.#buyLink(texts));
    this.#frame.replaceChildren(poster);
  }

  /** An adopted sheet is allowed where a policy forbids <style>; Safari before 16.4 has only the latter. @param {string} css */
  #style(css) {
    if (!this.#root.adoptedStyleSheets) return void this.#root.append(make('style', css));
    const sheet = sheets.get(css) ?? new CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    this.#root.adoptedStyleSheets = [...new Set([...this.#root.adoptedStyleSheets, sheet])];
  }

  /** A fault goes to the console too. @param {string} name @param {any} [detail] @param {'warn' | 'error'} [level] */
  #emit(name, detail, level = 'warn') {
    if (name === 'halma-error') console[level](`star-halma: ${detail.message}`);
    return this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: name === 'halma-buy' }));
  }
}

if (!customElements.get('star-halma')) customElements.define('star-halma', StarHalma);
