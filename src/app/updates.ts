const lookEveryMs = 500;
const checkEveryMs = 30 * 60_000;
const registerByMs = 10_000;

/** Makes the arcade playable offline, and moves to a new version at a moment when it is idle. */
export function keepUpToDate(isIdle: () => boolean): void {
  const workers = import.meta.env.PROD ? serviceWorkers() : undefined;
  if (!workers) return;

  let outdated = false;
  let controller = workers.controller;
  controller?.postMessage('tidy');
  workers.addEventListener('controllerchange', () => {
    if (controller) outdated = true;
    // The first worker is this page's own version, unless one came out since the page loaded.
    else void isCached(import.meta.url).then((cached) => (outdated ||= !cached));
    controller = workers.controller;
  });

  let registration: ServiceWorkerRegistration | undefined;
  let started = false;
  const check = (): void => {
    if (!started) return;
    // Being offline or blocked is no fault, and the next check tries again.
    workers
      .register('./service-worker.js', { updateViaCache: 'none' })
      .then((found) => (registration = found).update())
      .catch(() => {});
  };
  setInterval(check, checkEveryMs);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) check();
  });

  const looking = setInterval(() => {
    const idle = isIdle();
    // The download waits for the first screen, but not for ever: a player may go straight to a run.
    if (!started && (idle || performance.now() > registerByMs)) {
      started = true;
      check();
    }
    if (!idle) return;
    if (registration?.waiting) registration.waiting.postMessage('take-over');
    else if (outdated) {
      clearInterval(looking);
      location.reload();
    }
  }, lookEveryMs);
}

function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // Even looking throws in a sandboxed frame.
    return undefined;
  }
}

function isCached(url: string): Promise<boolean> {
  return caches.match(url, { ignoreVary: true }).then(Boolean, () => true);
}
