import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { read } from './games.js';
import { ROOT } from './server.js';
import { test as base } from './test.js';

/** The zip and the npm package, less their extension. */
export const PACKAGE = join(
  ROOT,
  `target/packages/star-halma-${read('Cargo.toml').match(/^version = "(.*)"/m)[1]}`,
);

export const test = base.extend({
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  outside: async ({}, use) => {
    const path = mkdtempSync(join(tmpdir(), 'star-halma-'));
    chmodSync(path, 0o755);
    await use({
      path,
      run: (program, ...args) =>
        execFileSync(program, args, { cwd: path, encoding: 'utf8', stdio: 'pipe' }),
      write(name, text) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        writeFileSync(join(path, name), text);
      },
    });
    rmSync(path, { recursive: true, force: true });
  },
});
