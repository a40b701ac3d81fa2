// Keeps each release's files in a cache of their own, and a replaced release for as long as a tab may need it.

/** The build lists the site's files. One with a hash in its name has no revision. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
const files = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [scope + url, revision]));
/** The page names every hashed file, so the revisions tell one release from another. */
const CACHE = `zihin-${[...files.values()].join('')}-${scope}`;

self.addEventListener('install', (event) => event.waitUntil(keepFiles().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const path = event.request.url.replace(/[?#].*/, '');
  const address = path === scope ? PAGE : path;
  // The rest of a shared host is left alone.
  if (!files.has(address) && !address.startsWith(`${scope}assets/`)) return;
  const kept = caches.match(address, files.get(address) ? { cacheName: CACHE } : {});
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  if (address === PAGE) event.waitUntil(dropReplacedReleases(event.resultingClientId));
});

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async ([address, revision]: [string, string | null]): Promise<void> => {
    const response = await (revision
      ? fetch(address, { cache: 'reload' })
      : caches.match(address).then((unchanged) => unchanged ?? fetch(address)));
    if (!response.ok) throw new Error(`${address} could not be fetched.`);
    // A host may redirect `index.html`, and a browser shows no page from a response that says so.
    await cache.put(address, new Response(await response.blob(), { headers: response.headers }));
  };
  await Promise.all([...files].map(keep));
}

/** Only when the tab that has just opened this release is the only one, and no later release is on its way. */
async function dropReplacedReleases(newTab: string): Promise<void> {
  await self.clients.get(newTab);
  const tabs = await self.clients.matchAll();
  if (tabs.some(({ id }) => id !== newTab) || self.registration.installing) return;
  for (const name of await caches.keys())
    if (name !== CACHE && name.endsWith(`-${scope}`)) await caches.delete(name);
}
