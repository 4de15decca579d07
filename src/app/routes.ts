import type { PlayableReplay } from '../engine/replay/parse.ts';
import type { ClassicPresentation, Presentation } from '../view/presentation.ts';
import type { Play } from './play.ts';
import type { Progress } from './slices.ts';
import type { Watch } from './watch.ts';

interface About {
  readonly presentation: Presentation;
}

/** Each screen, with all that it needs. */
interface Screens {
  boot: { readonly progress: Progress };
  home: object;
  landing: About;
  'how-to': { readonly presentation: ClassicPresentation };
  settings: object;
  keys: object;
  splash: { readonly session: Play };
  play: { readonly session: Play };
  pause: { readonly session: Play };
  /** `since` is when it first showed, by `performance.now()`. */
  'game-over': { readonly session: Play; readonly since: number };
  'replay-file': About & { readonly playable: PlayableReplay };
  replay: { readonly session: Watch };
}

export type ScreenName = keyof Screens;

export type Route<Name extends ScreenName = ScreenName> = {
  [Screen in Name]: { readonly screen: Screen } & Screens[Screen];
}[Name];

export function presentationOf(route: Route): Presentation | undefined {
  if ('session' in route) return route.session.presentation;
  return 'presentation' in route ? route.presentation : undefined;
}
