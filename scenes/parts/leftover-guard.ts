/** Presses count once the controls have been left alone this long... */
const QUIET_MS = 450;
/** ...or, for a player who taps on and on because they mean it, after this long. */
const LONGEST_GUARD_MS = 3000;

/** Tells presses left over from play from those meant for the screen that has just opened. */
export function leftoverGuard(): (press: Event) => boolean {
  const openedAt = performance.now();
  let guardedUntil = openedAt + QUIET_MS;
  return ({ timeStamp }) => {
    if (timeStamp >= guardedUntil) return false;
    guardedUntil = Math.min(timeStamp + QUIET_MS, openedAt + LONGEST_GUARD_MS);
    return true;
  };
}
