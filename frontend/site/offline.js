// The service worker. It keeps one whole copy of the page, for when the relay cannot be reached. The
// relay is always asked first, so an upgrade comes with the next visit, and no open page is touched.
const ROOT = self.registration.scope;
// Two relays under one origin share their caches, and differ in their roots.
const CACHE = `pegboard ${ROOT}`;
const ENGINE = ["engine_loader.js", "engine.js", "engine_bg.wasm"];
const HASHED = /[0-9a-f]{12,}/;

self.addEventListener("install", (event) => event.waitUntil(keepCopy().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT) || request.url.startsWith(`${ROOT}api/`))
    return;
  if (request.mode === "navigate") {
    event.respondWith(fetchOr(request, ROOT));
    // With no relay, the copy stays as it is.
    event.waitUntil(keepCopy().catch(() => {}));
  } else if (HASHED.test(request.url)) {
    event.respondWith(copyOf(request.url).then((copy) => copy ?? fetch(request)));
  } else {
    event.respondWith(fetchOr(request, request.url));
  }
});

function copyOf(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

// A proxy in front of a relay that is down answers with an error of its own.
async function fetchOr(request, url) {
  const response = await fetch(request).catch(() => Response.error());
  const hasFailed = response.type === "error" || response.status >= 500;
  return (hasFailed && (await copyOf(url))) || response;
}

// The HTML goes in last, so that the copy never names a file that it lacks.
async function keepCopy() {
  const [cache, page] = await Promise.all([caches.open(CACHE), fetch(ROOT, { cache: "no-cache" })]);
  if (!page.ok) throw new Error(`the page answered ${page.status}`);
  const html = await page.clone().text();
  if (html === (await (await copyOf(ROOT))?.text())) return;
  const named = [...html.matchAll(/(?:src|href|data-script|data-wasm)="([^"]+\.\w+)"/g)].map(
    ([, path]) => path,
  );
  const files = new Set([...named, ...ENGINE].map((path) => new URL(path, ROOT).href));
  await cache.addAll([...files]);
  await cache.put(ROOT, page);
  const old = (await cache.keys()).filter(({ url }) => url !== ROOT && !files.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

// A phone shows notifications only through this worker.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(([tab]) => tab?.focus()));
});
