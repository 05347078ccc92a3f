import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program in a process group of its own. `stop` ends that group. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { detached: true, stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  const stop = (signal = 'SIGTERM') =>
    Promise.all([exited, child.exitCode === null && process.kill(-child.pid, signal)]);
  return Object.assign(child, { stop });
}

export const answers = (url) =>
  expect
    .poll(
      () =>
        fetch(url).then(
          ({ ok }) => ok,
          () => false,
        ),
      `${url} answers`,
    )
    .toBe(true);
