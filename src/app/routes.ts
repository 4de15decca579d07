import type { Options, PlayableReplay, Replay } from '#engine';
import type { Challenge } from '#links/challenge';
import type { Challenger, Result } from '#storage/results';
import type { Course } from '#storage/rival-store';
import type { Catalogue } from '#view/builds';
import type { HowToPlay, Manifest } from '#view/manifest';
import type { PlaySession } from './play-session.ts';
import type { TaskProgress } from './background-playback.ts';
import type { ReplaySession } from './replay-session.ts';

interface ForGame {
  readonly manifest: Manifest;
}

/** A challenge link that has been read, and if it holds its run, checked. */
export interface OpenedLink {
  readonly fragment: string;
  readonly challenge: Challenge;
}

/** The data that each screen is opened with. */
interface Screens {
  boot: { readonly progress: TaskProgress };
  home: object;
  landing: ForGame;
  'how-to': ForGame & { readonly howToPlay: HowToPlay };
  settings: object;
  /** The keys for one, unless `playerCount` is 2. */
  keys: { readonly playerCount?: number };
  /** `options` are those of a run that is waiting for its players. */
  join: ForGame & { readonly options?: Options; readonly proceed: () => void };
  splash: { readonly session: PlaySession };
  play: { readonly session: PlaySession };
  pause: { readonly session: PlaySession };
  /** `openedAt` is when the screen first showed, by `performance.now()`. */
  'game-over': { readonly session: PlaySession; readonly openedAt: number };
  'replay-file': ForGame & { readonly playable: PlayableReplay };
  replay: { readonly session: ReplaySession };
  missions: object;
  collection: { readonly catalogue: Catalogue };
  /** `days` are daily seeds. With no `rulesVersion`, each day has the one that it was played by. */
  'earlier-days': ForGame & { readonly days: readonly number[]; readonly rulesVersion?: number };
  'open-link': object;
  /** `links` are those that have just been opened, if any. */
  challenge: ForGame & { readonly course: Course; readonly links: readonly OpenedLink[] };
  rivals: object;
  /** `answers` is set for a reply to a challenge. */
  share: ForGame & {
    readonly replay: Replay;
    readonly outcome: Result;
    readonly answers?: Challenger;
  };
}

export type ScreenName = keyof Screens;

export type Route<Name extends ScreenName = ScreenName> = {
  [Screen in Name]: { readonly screen: Screen } & Screens[Screen];
}[Name];

export function manifestOf(route: Route): Manifest | undefined {
  if ('session' in route) return route.session.manifest;
  return 'manifest' in route ? route.manifest : undefined;
}
