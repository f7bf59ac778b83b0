// A new release installs itself beside the running one. It takes over, by a reload, at a moment
// when that costs the player nothing. The history is not in the cache, and a round is resumed.

let isTouched = false;
let isRegistered = false;
let isOutdated = false;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (isTouched = true), { capture: true, once: true });
}

const mayReload = () => !isTouched || (document.hidden && /^#?\/?$/.test(location.hash));

/** For when a file is missing: once another tab has taken a new release, the old files are gone. */
export function reloadIfOutdated(): void {
  if (isOutdated) location.reload();
}

function followReleases(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator;
  let release = serviceWorker.controller;

  const catchUp = () => {
    if (!mayReload()) return;
    if (isOutdated) location.reload();
    else registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  };
  const awaitInstall = () => registration.installing?.addEventListener("statechange", catchUp);

  registration.addEventListener("updatefound", awaitInstall);
  serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = release !== null;
    release = serviceWorker.controller;
    catchUp();
  });
  document.addEventListener("visibilitychange", () => {
    // An installed game may stay open for weeks, so it looks for a release. Offline, that fails.
    if (!document.hidden) registration.update().catch(() => {});
    catchUp();
  });
  addEventListener("vite:preloadError", reloadIfOutdated);
  awaitInstall();
  catchUp();
}

/** Caches the whole site. Call it after the game has loaded, or it would slow that down. */
export function keepOffline(): void {
  if (isRegistered || import.meta.env.MODE !== "site") return;
  isRegistered = true;
  // Plain http and some private windows have no service worker. The game works without.
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker
    .register("sw.js")
    .then((made) => made && followReleases(made), console.warn);
  // Only when installed: in a tab, some browsers would ask the player for permission.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist?.();
}
