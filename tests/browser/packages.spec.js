// What is shipped, used outside the checkout: the zip on real servers, and the crates.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Board } from '../support/board.js';
import { onPath } from '../support/chromium.js';
import { read } from '../support/games.js';
import { PACKAGE, test } from '../support/outside.js';
import { answers, freePort, start } from '../support/processes.js';
import { DIST, ROOT } from '../support/server.js';
import { exchangeMoves, expect } from '../support/test.js';

const ELEMENT = '<star-halma layout="2x10"></star-halma>';

test("every asset is named by its content's hash, and no file names this machine", () => {
  for (const file of readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())) {
    const bytes = readFileSync(join(file.parentPath, file.name));
    if (file.parentPath.endsWith('assets')) expect(file.name).toContain(`-${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}.`);
    for (const path of [ROOT, `${homedir()}/`, '.cargo']) expect(bytes.includes(path), `${path} in ${file.name}`).toBe(false);
  }
});

const APACHE_MODULES = '/usr/lib/apache2/modules';
const SERVERS = {
  nginx: (root, port) => [['-p', root, '-c', 'server.conf', '-e', 'stderr'], `daemon off; pid pid; events {}
    http { access_log off; ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`).join(' ')}
      server { listen 127.0.0.1:${port}; root ${root}; include star-halma/nginx.conf; } }`],
  apache2: (root, port) => [['-d', root, '-f', 'server.conf', '-DFOREGROUND'], [
    ...['mpm_event', 'authz_core', 'mime', 'headers', 'filter', 'deflate'].map((name) => `LoadModule ${name}_module ${APACHE_MODULES}/mod_${name}.so`),
    ...['ServerName localhost', `Listen 127.0.0.1:${port}`, 'User nobody', 'Group nogroup', 'PidFile pid', 'ErrorLog errors', 'TypesConfig /dev/null'],
    ...[`DocumentRoot ${root}`, `<Directory ${root}>`, 'AllowOverride FileInfo', '</Directory>'],
  ].join('\n')],
};

for (const [program, describe] of Object.entries(SERVERS)) {
  test(`${program} serves the zip to a shop with the shipped headers`, async ({ outside, shop, page }) => {
    test.skip(process.platform !== 'linux' || !onPath(program) || !onPath('unzip'), `It needs Linux, ${program} and unzip`);
    test.skip(program === 'apache2' && !existsSync(APACHE_MODULES), "Apache is set up as Debian's is");
    const port = await freePort();
    const [[args, configuration], folder] = [describe(outside.path, port), `http://127.0.0.1:${port}/star-halma`];
    outside.run('unzip', `${PACKAGE}.zip`);
    outside.write('server.conf', configuration);
    const server = start(program, args);
    try {
      await answers(`${folder}/star-halma.js`);
      const headers = async (name) => Object.fromEntries((await fetch(`${folder}/${name}`)).headers);
      expect(await headers('star-halma.js')).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'gzip' });
      expect(await headers(read('dist/star-halma.js').match(/assets\/app-\w+\.wasm/)[0])).toMatchObject({
        'content-type': 'application/wasm', 'content-encoding': 'gzip', 'cache-control': 'public, max-age=31536000, immutable',
      });
      await shop.open(ELEMENT, { script: `<script type="module" src="${folder}/star-halma.js"></script>` });
      await exchangeMoves(new Board(page));
    } finally {
      await server.stop();
    }
  });
}

test('the crates are packaged, and the program and the core are had by a git address', async ({ outside }) => {
  test.slow();
  const [repository, target] = [join(outside.path, 'repository'), ['--target-dir', join(ROOT, 'target/outside')]];
  const files = outside.run('git', '-C', ROOT, 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files) cpSync(join(ROOT, file), join(repository, file), { verbatimSymlinks: true });
  for (const words of ['init', 'add .', '-c user.name=test -c user.email=test@example.com commit -m test']) outside.run('git', '-C', repository, ...words.split(' '));
  const url = pathToFileURL(repository).href;

  outside.run('cargo', 'package', '--manifest-path', 'repository/Cargo.toml', '-p', 'halma-core', '-p', 'halma-engine', '-p', 'halma-cli', ...target);
  outside.run('cargo', 'install', '--git', url, '--locked', '--debug', '--root', 'installed', 'halma-cli', ...target);
  expect(outside.run(join(outside.path, 'installed/bin/halma'), 'perft', '--layout', '2x10', '3')).toBe('4760\n');

  outside.write('fresh/Cargo.toml', `[package]\nname = "fresh"\nedition = "2024"\n[dependencies]\nhalma-core = { git = "${url}" }\n`);
  outside.write('fresh/src/main.rs', 'fn main() { println!("{}", halma_core::Game::new(Default::default()).unwrap().state().legal_moves().len()) }');
  expect(outside.run('cargo', 'run', '--manifest-path', 'fresh/Cargo.toml', ...target)).toBe('42\n');
});

test('actionlint finds nothing in the Pages workflow', ({ outside }) => {
  test.skip(!onPath('actionlint'), 'actionlint is not on PATH');
  expect(outside.run('actionlint', join(ROOT, '.github/workflows/pages.yml'))).toBe('');
});
