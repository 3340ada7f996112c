// Starts the service worker, and tells the game when a new release is ready.

const CHECK_MILLISECONDS = 3_600_000;

/** @param {ServiceWorker} worker @returns {Promise<string>} */
function releaseOf(worker) {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("which release", [channel.port2]);
  });
}

/** @param {Send} send */
export async function keepForOffline(send) {
  const running = document.querySelector("meta[name=release]")?.getAttribute("content");
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    /** @param {ServiceWorker | null} worker */
    const offer = async (worker) => {
      if (worker && (await releaseOf(worker)) !== running) send("UpdateReady", {});
    };
    const watch = () =>
      registration.installing?.addEventListener("statechange", () => offer(registration.waiting));
    const check = () => void registration.update().catch(() => {});
    registration.addEventListener("updatefound", watch);
    workers.addEventListener("controllerchange", () => offer(workers.controller));
    document.addEventListener("visibilitychange", () => document.hidden || check());
    setInterval(check, CHECK_MILLISECONDS);
    watch();
    await offer(registration.waiting);
  } catch {
    // Plain HTTP, a private window or a sandboxed frame: the game needs the network, and no more.
  }
}

/** Keep a file that the page may have fetched before the service worker began. @param {string} url */
export function keepFile(url) {
  if ("embedded" in document.documentElement.dataset) return;
  try {
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(url));
  } catch {
    // There is no service worker, as above.
  }
}
