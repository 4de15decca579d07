const GESTURES = ['keydown', 'pointerup', 'touchend', 'click', 'pad'];

interface LockRequest {
  readonly answer: Promise<WakeLockSentinel | undefined>;
  /** Whether the request was refused, or the browser has since released the lock. */
  isLost(): boolean;
}

function request(): LockRequest {
  let isLost = (): boolean => false;
  // Some browsers have no wake lock, or refuse it on a low battery. The player is not told.
  const asked = (navigator.wakeLock as WakeLock | undefined)?.request('screen');
  const answer = Promise.resolve(asked).catch(() => undefined);
  void answer.then((lock) => (isLost = () => !lock || lock.released));
  return { answer, isLost: () => isLost() };
}

/**
 * Stops the screen from dimming during tilt, gamepad play or a replay, none of which touch it.
 * Returns a function to call whenever the result of `isWanted` may have changed.
 */
export function keepScreenAwake(isWanted: () => boolean): () => void {
  let latest: LockRequest | undefined;
  const updateLock = (): void => {
    if (isWanted() && !document.hidden) return void (latest ??= request());
    latest?.answer.then((lock) => lock?.release()).catch(() => {});
    latest = undefined;
  };
  document.addEventListener('visibilitychange', updateLock);
  // WebKit grants a page's first lock only just after a gesture.
  for (const type of GESTURES) {
    addEventListener(type, () => {
      if (latest?.isLost()) latest = undefined;
      updateLock();
    });
  }
  return updateLock;
}
