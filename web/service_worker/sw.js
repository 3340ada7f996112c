// Keeps one whole release for use with no network. web/build/offline.py writes RELEASE above this.
//
// Every file but the page has its contents' hash in its path, so a page can only ever load the
// files of its own release. A new release waits until the player accepts it or closes every tab.
//
// A file is checked before it is kept and whenever it is served. One that fails is fetched again.

/** @type {any} */
const worker = self;
const HOME = worker.registration.scope;
const PREFIX = `qubic ${HOME} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = new URL("index.html", HOME).href;
const DIGESTS = new Map(
  Object.entries(RELEASE.digests).map(([path, digest]) => [new URL(path, HOME).href, digest])
);
/** Files that only some games need. Each is kept from its first use on. */
const LATER = new Set(RELEASE.later.map((path) => new URL(path, HOME).href));
/** Some hosts add to every page, so the page's digest is taken when it is kept, in this header. */
const PAGE_DIGEST = "Qubic-Digest";

/** @param {Response} response it is left unread */
async function digestOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** @param {string} url @param {Response} response */
async function isWhole(url, response) {
  const expected = url === PAGE ? response.headers.get(PAGE_DIGEST) : DIGESTS.get(url);
  return response.ok && (expected ?? "").split(" ").includes(await digestOf(response));
}

/** The page with its digest, if it is this release's and has its end. @param {Response} page */
async function sealed(page) {
  const text = await page.clone().text();
  if (!page.ok || !text.includes(RELEASE.id) || !text.includes("</html>")) return page;
  const headers = new Headers(page.headers);
  headers.set(PAGE_DIGEST, await digestOf(page));
  // A fresh response, since one that was redirected can't answer a navigation.
  return new Response(page.body, { headers });
}

/** The file if it is whole, or else nothing. @param {string} url @param {RequestCache} cache */
async function fetchWhole(url, cache) {
  try {
    const response = await fetch(url, { cache });
    const file = url === PAGE ? await sealed(response) : response;
    return (await isWhole(url, file)) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** A second try goes past the HTTP cache, and replaces its copy. @param {string} url */
async function download(url) {
  const hashed = url.startsWith(`${HOME}static/`);
  return (await fetchWhole(url, hashed ? "force-cache" : "no-cache")) ?? fetchWhole(url, "reload");
}

/** @param {string} url @param {string} [cacheName] by default, any release's */
async function keptWhole(url, cacheName) {
  try {
    const file = await caches.match(url, { cacheName, ignoreVary: true });
    return file && (await isWhole(url, file)) ? file : undefined;
  } catch {
    return undefined;
  }
}

async function keepRelease() {
  // In the middle of a deploy the page may be another release's. The browser will try again.
  const page = await download(PAGE);
  if (!page) throw new Error("The page is cut short, or from another release.");
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...DIGESTS.keys()].map(async (url) => {
      const kept = await keptWhole(url);
      if (!kept && LATER.has(url)) return;
      const file = kept ?? (await download(url));
      if (!file) throw new Error(`${url} did not arrive whole.`);
      await cache.put(url, file);
    })
  );
  await cache.put(PAGE, page);
  if (RELEASE.live) await worker.skipWaiting();
}

/** The release before this one stays, for tabs that still run it. */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** One of this release's files, kept afresh if it was lost or damaged. @param {string} url */
async function ownFile(url) {
  const kept = await keptWhole(url, CACHE);
  if (kept) return kept;
  const file = await download(url);
  try {
    if (file) await (await caches.open(CACHE)).put(url, file.clone());
  } catch {
    // The disk is full. The file can still be served.
  }
  return file;
}

/** What can't be had whole is left to the network, and the page says what is wrong.
 * @param {Request} request @param {string} url */
async function answer(request, url) {
  if (RELEASE.live && url === PAGE) {
    return fetch(request).catch(async () => (await keptWhole(url, CACHE)) ?? Response.error());
  }
  if (url === PAGE || DIGESTS.has(url)) return (await ownFile(url)) ?? fetch(request);
  // Another release's file. Its page has the digest, and asks for a reload if the copy is wrong.
  if (request.cache === "reload") return fetch(request);
  return (await caches.match(url, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepRelease());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = (/** @type {any} */ event) => {
  const { data, ports } = event;
  if (data === "take over") worker.skipWaiting();
  else if (LATER.has(data)) event.waitUntil(ownFile(data));
  else ports[0]?.postMessage(RELEASE.id);
};
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const url = address === HOME ? PAGE : address;
  const ours = url === PAGE || DIGESTS.has(url) || url.startsWith(`${HOME}static/`);
  if (request.method === "GET" && ours) event.respondWith(answer(request, url));
};
