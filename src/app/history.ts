import { holdsChallenge } from '#links/fragment';
import type { Route } from './routes.ts';
import type { Arcade } from './arcade.ts';
import { openLink } from './links.ts';

const depthIn = (state: unknown): number | undefined => (state as { depth?: number } | null)?.depth;

/**
 * Makes the browser's Back button go back one screen. One history entry is added for each level of
 * the navigator's path, as the player opens it, since browsers skip entries made without a key
 * press or click. The arcade's own Back buttons leave the entries in place, because
 * `history.back()` is asynchronous. A challenge link entered in this tab's address bar is opened.
 */
export function followHistory(arcade: Arcade): void {
  const { navigator } = arcade;
  const { urlParameters } = arcade.data;
  let historyDepth = depthIn(history.state) ?? 0;
  /** The screens that Forward would reopen. Runs are left out: Continue or Resume reopens those. */
  let forwardRoutes: Route[] = [];
  let isHandlingPopState = false;

  const syncHistory = (): void => {
    const { route, manifest } = navigator;
    const url = urlParameters.linkTo(manifest?.id);
    // Only the challenge screen keeps the challenge in the URL, so only there does a reload reopen it.
    if (route?.screen === 'challenge') url.hash = route.links.at(0)?.fragment ?? '';
    else if (holdsChallenge(url.hash)) url.hash = '';
    while (historyDepth < navigator.depth) history.pushState({ depth: ++historyDepth }, '', url);
    if (url.href === location.href && depthIn(history.state) === historyDepth) return;
    history.replaceState({ depth: historyDepth }, '', url);
  };
  navigator.onChange(() => {
    if (isHandlingPopState) return;
    forwardRoutes = [];
    syncHistory();
  });
  urlParameters.onChange = syncHistory;

  addEventListener('popstate', ({ state }) => {
    // An entry with no state is new, as when the player edits the URL's fragment.
    const steps = (depthIn(state) ?? historyDepth + 1) - historyDepth;
    historyDepth += steps;
    // If no screen has opened yet, start-up will read the new URL.
    if (!navigator.route) return;
    const isNewChallenge = depthIn(state) === undefined && holdsChallenge(location.hash);
    if (isNewChallenge) return openLink(arcade, location.hash);
    // From Home, Back leaves the arcade, past any entries that are left over.
    if (steps < 0 && navigator.depth === 0) return history.back();
    isHandlingPopState = true;
    for (let i = steps; i < 0 && navigator.depth > 0; i++) {
      const { route } = navigator;
      if (route && !('session' in route || 'progress' in route)) forwardRoutes.push(route);
      else forwardRoutes.length = 0;
      navigator.goBack();
    }
    for (let i = 0; i < steps && forwardRoutes.length > 0; i++)
      navigator.push(forwardRoutes.pop() as Route);
    isHandlingPopState = false;
    syncHistory();
  });
}
