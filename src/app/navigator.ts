import type { Manifest } from '#view/manifest';
import type { PlaySession } from './play-session.ts';
import { manifestOf, type Route, type ScreenName } from './routes.ts';
import type { ReplaySession } from './replay-session.ts';

/** Called with the screen that was showing, and with every route removed from the path. */
type Listener = (from: Route | undefined, dropped: readonly Route[]) => void;

/**
 * Where the player is, as a stack of screens that starts at Home. During a run the stack is Home,
 * the game's landing page, Pause and Play, so going back from Play pauses the run.
 */
export class Navigator {
  private readonly home: Route = { screen: 'home' };
  private path: readonly Route[] = [];
  private readonly listeners: Listener[] = [];

  /** A site with only one game has no Home, so its paths start at that game's landing page. */
  constructor(private readonly onlyGame?: Manifest) {}

  /** Undefined until the first screen. */
  get route(): Route | undefined {
    return this.path.at(-1);
  }

  get screen(): ScreenName {
    return this.route?.screen ?? 'boot';
  }

  /** How many steps back Home is. */
  get depth(): number {
    return Math.max(0, this.path.length - 1);
  }

  /** The game that the latest screens belong to, if any. */
  get manifest(): Manifest | undefined {
    return this.path.map(manifestOf).findLast(Boolean);
  }

  /** The latest screen in the path that has a run. */
  get runRoute(): Extract<Route, { session: PlaySession | ReplaySession }> | undefined {
    return this.path.findLast((route) => 'session' in route);
  }

  /** Listeners run synchronously, so the old screen is gone before a second key press arrives. */
  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Whether the screen is the one that the site opens on. */
  get isHome(): boolean {
    return this.path.length === 1;
  }

  goHome(): void {
    this.openLandingPage(undefined);
  }

  /**
   * Replaces the path with Home, the game's landing page, and then any `screens`. There is no
   * landing page without a game, or for a tool such as the stress scene.
   */
  openLandingPage(manifest: Manifest | undefined, ...screens: Route[]): void {
    const game = this.onlyGame ?? manifest;
    const hasLanding = game && !game.rules.isTool;
    const landing: Route[] = hasLanding ? [{ screen: 'landing', manifest: game }] : [];
    this.change([...(this.onlyGame ? [] : [this.home]), ...landing, ...screens]);
  }

  push(route: Route): void {
    this.change([...this.path, route]);
  }

  replace(route: Route): void {
    this.change([...this.path.slice(0, -1), route]);
  }

  goBack(): void {
    if (this.depth > 0) this.change(this.path.slice(0, -1));
  }

  /** Shows the same screen afresh. */
  refresh(): void {
    this.change(this.path);
  }

  private change(path: readonly Route[]): void {
    const [from, dropped] = [this.route, this.path.filter((route) => !path.includes(route))];
    this.path = path;
    for (const listener of this.listeners) listener(from, dropped);
  }
}
