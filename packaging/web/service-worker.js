// Serves the game from a cache, so that it works offline, and adds the two headers without which a page may have no
// threads. scripts/pack_web.py fills in the version and the list of its files.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const version = '@VERSION@';
const files = '@FILES@'.split(' ');
const cachePrefix = `fruitdrop ${worker.registration.scope} `;

/**
 * On a first visit the page fetches the large files itself, behind its progress bar. An update must be whole before it
 * takes the place of a version that works offline.
 */
async function install() {
  const wanted = worker.registration.active ? files : files.filter((file) => !file.endsWith('.pack'));
  const cache = await caches.open(cachePrefix + version);
  await cache.addAll(wanted.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

/** The version before this one stays, since an open page may still start threads from its files. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cachePrefix + version);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} file The path within the game's folder.
 */
async function respond(event, file) {
  const cache = await caches.open(cachePrefix + version);
  let response = (await cache.match(file)) ?? (await caches.match(file));
  if (!response) {
    response = await fetch(event.request);
    if (response.ok && files.includes(file)) event.waitUntil(cache.put(file, response.clone()));
  }
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const path = new URL(event.request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const file = path === '' || path === 'index.html' ? './' : path;
  if (files.includes(file) || file.startsWith('game-')) event.respondWith(respond(event, file));
});
