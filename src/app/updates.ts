import { unlessThrows } from '#engine';

const IDLE_POLL_MS = 500;
const UPDATE_CHECK_MS = 30 * 60_000;
const REGISTER_BY_MS = 10_000;

/** Makes the arcade playable offline, and moves to a new version at a moment when it is idle. */
export function keepUpToDate(isIdle: () => boolean): void {
  // Reading `navigator.serviceWorker` throws in a sandboxed frame.
  const workers = import.meta.env.PROD ? unlessThrows(() => navigator.serviceWorker) : undefined;
  if (!workers) return;

  let isOutdated = false;
  // The stamp identifies this page's build.
  const stamp = document.querySelector<HTMLElement>('[data-build]')?.dataset.build;
  // The service worker replies 'outdated' if it has another build. Otherwise it repairs its cache.
  const reportBuild = (): void => workers.controller?.postMessage({ stamp });
  workers.addEventListener('message', ({ data }) => (isOutdated ||= data === 'outdated'));
  workers.addEventListener('controllerchange', reportBuild);
  addEventListener('online', reportBuild);

  let mayRegister = false;
  const checkForUpdate = (): void => {
    if (!mayRegister) return;
    // A failure, as when offline, is ignored: the next check tries again.
    workers
      .register('./service-worker.js', { updateViaCache: 'none' })
      .then((registration) => registration.update())
      .catch(() => {});
  };
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
  addEventListener('online', checkForUpdate);
  document.addEventListener('visibilitychange', () => !document.hidden && checkForUpdate());

  const polling = setInterval(() => {
    const isIdleNow = isIdle();
    // The worker is registered when the arcade is idle, or after a time if a run starts at once.
    if (!mayRegister && (isIdleNow || performance.now() > REGISTER_BY_MS)) {
      mayRegister = true;
      reportBuild();
      checkForUpdate();
    }
    if (!isIdleNow || !isOutdated) return;
    clearInterval(polling);
    location.reload();
  }, IDLE_POLL_MS);
}
