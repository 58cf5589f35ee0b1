// The offline copy. The build puts `const SITE = {version, files, lab}` above this line.
//
// Pages come from the network when it answers, and name their scripts by content, so a page
// never meets another deployment's files. A new copy replaces this one only once it is whole
// and no open page still uses the old.

const PATIENCE_MS = 4000;
const scope = registration.scope;
const siteCache = `${scope} site ${SITE.version}`;
const labCache = `${scope} lab ${SITE.lab}`;

addEventListener("install", (event) => {
  const request = (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  event.waitUntil(caches.open(siteCache).then((cache) => cache.addAll(SITE.files.map(request))));
});

addEventListener("activate", (event) => {
  const isOutdated = (name) => name.startsWith(`${scope} `) && name !== siteCache && name !== labCache;
  const tidy = async () => {
    for (const name of (await caches.keys()).filter(isOutdated)) await caches.delete(name);
    await clients.claim();
  };
  event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  if (url.startsWith(scope + SITE.lab)) event.respondWith(keptOnFirstUse(event));
  else if (url.startsWith(`${scope}assets/`)) event.respondWith(storedFirst(event.request));
  else event.respondWith(networkFirst(event.request));
});

function stored(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  return caches.match(address, { cacheName: siteCache, ignoreVary: true });
}

async function storedFirst(request) {
  const copy = await stored(request);
  // A response without an address of its own leaves a worker its query string.
  return copy ? new Response(copy.body, copy) : fetch(request);
}

async function networkFirst(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const copy = await stored(request);
  if (!copy) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.catch(() => copy), slow]);
}

async function keptOnFirstUse(event) {
  const cache = await caches.open(labCache);
  const copy = await cache.match(event.request, { ignoreVary: true });
  if (copy) return copy;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()).catch(() => {}));
  return response;
}
