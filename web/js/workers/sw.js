// Keeps the project's own page for use with no network. The build fills in the first two constants.
//
// Files with a hash in their names come from the cache; the others come from the network while that answers, so an
// update arrives with the next visit. A new worker waits until the old pages have closed, and only then drops their
// files: a game in progress can still load its own version of the computer.

const VERSION = '{{version}}';
const FILES = '{{files}}'.split(' ');
/** What a game between people needs. The page has just fetched most of it, so even a short visit keeps it. */
const ESSENTIAL = /^(index\.|assets\/(app|board|texts|play|disk)-)/;
/** Milliseconds after which a file that is kept stops waiting for the network. */
const PATIENCE = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `star-halma ${scope} `;

/** Fetches those of these files that are not kept yet, and fails if any fails. @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(PREFIX + VERSION);
  const add = async (/** @type {string} */ name) =>
    (await cache.match(name, { ignoreVary: true })) ??
    cache.add(new Request(name, { cache: name.startsWith('assets/') ? 'default' : 'no-cache' }));
  const results = await Promise.allSettled(names.map(add));
  if (results.some(({ status }) => status === 'rejected'))
    throw Error('star-halma: some files could not be kept');
}

/** The computer and the sheets come before the pages. What is missed is fetched at the next visit. */
const keepRest = () =>
  keep(FILES.filter((name) => name.startsWith('assets/')))
    .then(() => keep(FILES))
    .catch(() => {});

// An update must not replace a version that is whole by a part of one.
worker.addEventListener('install', (event) =>
  event.waitUntil(keep(FILES.filter((name) => worker.registration.active || ESSENTIAL.test(name)))),
);

async function takeOver() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
// The page asks for the rest: while `activate` waited for it, the page's own requests would wait too.
worker.addEventListener('message', (event) => event.waitUntil(keepRest()));

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const kept = await (await caches.open(PREFIX + VERSION)).match(name, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (name.startsWith('assets/')) return kept;
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), silence]);
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return fresh && fresh.status < 500 ? fresh : new Response(kept.body, kept);
}

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(scope.length) || 'index.html';
  // Some hosts drop `.html` from their addresses.
  const name = [path, `${path}.html`].find((each) => FILES.includes(each));
  if (event.request.method === 'GET' && address.startsWith(scope) && name)
    event.respondWith(answer(event.request, name));
});
