// The Fluent catalogues that a page's boards have fetched. Each is fetched once, and outlasts a crash of the wasm.

import { once } from './once.js';

/** @import { Source } from './types.js' */

export class Catalogues {
  /** The Fluent source of those that have come, by language. @type {Map<string, string>} */
  arrived = new Map();
  /** @type {Map<string, Promise<string>>} */
  #downloads = new Map();
  #source;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
  }

  /** After a failure, the next call tries again. @param {string} lang */
  fetch(lang) {
    return once(this.#downloads, lang, () => this.#download(lang));
  }

  /** @param {string} lang @returns {Promise<string>} */
  async #download(lang) {
    const file = this.#source.catalogues[lang];
    const fluent = await new Response(await this.#source.bytes(file)).json().catch(() => {
      throw Error(`${file} is damaged`);
    });
    this.arrived.set(lang, fluent);
    return fluent;
  }
}
