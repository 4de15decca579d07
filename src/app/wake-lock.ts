/**
 * Tilt, a gamepad and a replay send no touches, so the screen would dim. Tell the function that this
 * returns, on every frame, whether time is running.
 */
export function keepScreenAwake(): (isWanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => {
    void lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  };
  // The browser takes the lock back from a hidden page.
  document.addEventListener('visibilitychange', release);
  return (isWanted) => {
    if (!isWanted) return release();
    // Missing in some browsers, and refused on a low battery: neither is worth a word.
    lock ??= (navigator.wakeLock as WakeLock | undefined)?.request('screen').catch(() => undefined);
  };
}
