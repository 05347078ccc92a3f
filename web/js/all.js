// The script that holds all of the game, and so works from any address.

import { BINARIES, MODULES, WORKER } from './contents.js';
import { define } from './element.js';
import { CATALOGUES, SPLITS, WEIGHTS } from './lists.js';

/** @param {string} name */
async function bytes(name) {
  const gzipped = Uint8Array.from(atob(BINARIES[name]), (char) => char.charCodeAt(0));
  return new Response(
    new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
}

define({
  files: {
    board: 'board.js',
    glue: 'app.js',
    wasm: 'app.wasm',
    computer: 'computer.js',
    engine: 'engine.wasm',
    simd: 'engine-simd.wasm',
    puzzles: 'puzzles.bin',
  },
  splits: SPLITS,
  weights: WEIGHTS,
  catalogues: CATALOGUES,
  worker: WORKER,
  load: async (name) => MODULES[name.split('#')[0]](),
  compile: async (name) => WebAssembly.compile(await bytes(name)),
  bytes,
});
