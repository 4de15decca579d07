import { holdsChallenge } from '#links/fragment';
import type { Navigator } from './navigator.ts';
import type { Route } from './routes.ts';
import type { UrlParameters } from './url-parameters.ts';

const depthIn = (state: unknown): number | undefined => (state as { depth?: number } | null)?.depth;

/**
 * Makes the browser's Back button go back one screen. One history entry is added for each level of
 * the navigator's path, as the player opens it, since browsers skip entries made without a key
 * press or click. The arcade's own Back buttons leave the entries in place, because
 * `history.back()` is asynchronous. `onLink` is called with a challenge link opened in this tab.
 */
export function followHistory(
  navigator: Navigator,
  urlParameters: UrlParameters,
  onLink: (link: string) => void,
): void {
  let historyDepth = depthIn(history.state) ?? 0;
  /** The screens that Forward would reopen. Runs are left out: Continue or Resume reopens those. */
  let forwardRoutes: Route[] = [];
  let isHandlingPopState = false;

  const syncHistory = (): void => {
    const { route, manifest } = navigator;
    const url = urlParameters.linkTo(manifest?.id);
    // Only the challenge screen keeps the challenge in the URL, so only there does a reload reopen it.
    if (route?.screen === 'challenge') url.hash = route.fragment;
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
    if (depthIn(state) === undefined && holdsChallenge(location.hash)) return onLink(location.hash);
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
