import type Phaser from 'phaser';
import { findIn, isSetting } from '#engine';
import type {
  Button,
  GameDefinition,
  GameEvent,
  GameInfo,
  GameVersions,
  LaterLegs,
  Options,
  Stats,
  World,
} from '#engine';
import type { Ranking, Result } from '#storage/results';
import type { Art } from './art.ts';
import type { Build, Builds } from './builds.ts';
import type { Medals } from './medal-grades.ts';
import type { Mission } from './missions.ts';
import type { Point } from './motion.ts';
import type { MusicSource } from './audio/music-player.ts';
import type { Quality } from './quality.ts';
import type { Figure, Outfit } from './skins/table.ts';
import type { Sound, SoundDefinition } from './sound.ts';
import type { Size, Viewport } from './viewport.ts';

/** A control, and what it does in a game. */
export interface ControlHint {
  readonly control: 'move' | 'steer' | Button | 'pause';
  readonly label: string;
}

/** An entry in How to play's legend: something that the player meets in the game. */
export interface Thing {
  readonly picture: string;
  readonly name: string;
  readonly text: string;
}

/** A game's rules, as `import * as rules from './sim/versions.ts?lazy'` gives them. */
export interface GameRules extends Pick<GameVersions, 'placeOnHome' | 'isTool'> {
  /** What the menus know of each version, the newest last. */
  readonly versions: readonly GameInfo[];
  /** Downloads every version. `laterLegs` gives a multi-leg game the rules of its later legs. */
  load(this: void, laterLegs: LaterLegs): Promise<readonly GameDefinition[]>;
}

/** All that the screens know of a game. Each optional field turns on one feature of the screens. */
export interface Manifest<W extends World = World> extends MusicSource, Ranking {
  /** The id of the game's definition. */
  readonly id: string;
  /** Every version of the game's rules. */
  readonly rules: GameRules;
  /** The game's name, as the player sees it. */
  readonly title: string;
  /** One line under the title. */
  readonly tagline: string;
  /** The game's colour in the menus, as a CSS colour. */
  readonly accent: string;
  /** The URL of the picture on the game's card and landing page. */
  readonly card: string;
  /** The URL of the picture behind the game's screens and its play area. */
  readonly backdrop: string;
  /** The size of what the view shows, in the world's units. It is scaled to fit the window. */
  playArea(rules: W['rules']): Size;
  /** Downloads the game's drawing code and art, which Home doesn't need. */
  loadView(this: void): Promise<ViewFactory<W>>;

  /** URLs of pictures, which a view gets as `art`. With no view, each is named after a kind. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** The sound of each type of event: ZzFX parameters, or the URL of a sound file. */
  readonly sounds?: Readonly<Record<string, SoundDefinition | string>>;
  /** Queues files on Phaser's own loader. They have all arrived before the view is made. */
  preload?(this: void, load: Phaser.Loader.LoaderPlugin): void;
  /** On a site of one game, the picture in the browser's tab and of the installed app. */
  readonly icon?: string;
  /** On a site of one game, what its data is saved under, for a host that moves the site's folder. */
  readonly storageName?: string;
  /** On a site of one game, leaves out each part of Phaser that the manifest doesn't import. */
  readonly trimsPhaser?: boolean;
  /** Turns a wide play area by 90° on an upright phone, with its controls. It suits a top view. */
  readonly turnsOnPhones?: boolean;

  /** A 3D game needs WebGL, and is drawn at the chosen quality. */
  readonly is3D?: boolean;
  /** Gives the game's menus and HUD the style of the Overdrive games. */
  readonly theme?: 'overdrive';
  /** `steer` is sideways only. The buttons come from the game's definition. */
  readonly movement?: ControlHint & { readonly control: 'move' | 'steer' };
  /** Ignores a button that is still held from the menu, as its press would waste a dash or shot. */
  readonly ignoresHeldButtons?: boolean;
  /** The goal, and a legend of what the player meets. */
  readonly howToPlay?: HowToPlay;
  /** The countdown before each run. */
  readonly getReady?: { readonly ticks: number; readonly prompt: string };
  /** The game-over page's heading, in place of "Game Over!", as for a win. */
  gameOverTitle?(stats: Stats): string;
  /** A line for the game-over page. */
  gameOverLine?(stats: Stats): string;
  /** Further labelled figures for the game-over page. */
  runFacts?(world: W): Readonly<Record<string, string>>;
  /** If given, game over is a summary over the run's last frame instead of a separate page. */
  loadSummary?(): Promise<Summarise>;
  /** Stats that a saved result keeps besides `rankBy`, such as the height that the view marks. */
  readonly remembers?: readonly string[];
  /** The stats from `remembers` that the top ten shows as columns. */
  readonly extraColumns?: readonly string[];
  /** The value of `rankBy[0]` that wins each medal. An update may lower these, never raise them. */
  medals?(this: void, options: Options, rulesVersion: number): Medals;
  /** Missions are offered one at a time, also in a Voyage's leg, and unlock skins for `figure`. */
  readonly missions?: { readonly figure: Figure; readonly list: readonly Mission[] };
  /** A short description of each value of the `twist` option, which varies the game's rules. */
  readonly twists?: Readonly<Record<string, string>>;
  /** The pilots and heats that the landing page offers, and the builds that results keep. */
  readonly builds?: Builds;
  /** The ids of the pilots that a run has rescued, which opens them in every game. */
  rescuedIn?(result: Result): readonly string[];
  /** Whether the game's view can show an earlier run as a ghost to race against. */
  readonly hasGhost?: boolean;
  /** The arcade's character that stands for each rival in a race, behind a canvas that lets it show. */
  readonly rivalFigure?: Figure;
  /** The id of the Classic game that becomes a button on this game's card on Home. */
  readonly overdriveOf?: string;
  /** Puts the game at the top of Home, with its daily run and the count of days played in a row. */
  readonly daily?: {
    /** How far a run got, as a line of emoji to paste into a chat. */
    chart(result: Result): string;
  };
  /** In a game of several legs, the manifest that gives each leg its view, music and controls. */
  readonly legs?: readonly Manifest[];
}

export interface HowToPlay {
  readonly goal: string;
  readonly things: readonly Thing[];
  /** Whether How to play opens before the first run. If not, the landing page shows `things`. */
  readonly opensFirst?: boolean;
}

/** How a run ended, in the player's words. Pictures are URLs. */
export interface RunSummary extends Build {
  /** In a run for two, the second player's build. */
  readonly partner?: Build;
  /** As in "Game over". */
  readonly verdict: string;
  /** As in "Hit by a comet". */
  readonly cause: string;
  readonly picture?: string;
  /** As in "Stage 3 · Comet Run". */
  readonly reached: string;
  /** In a game of several legs: each leg, and how much of it was done, from 0 to 1. */
  readonly route?: readonly { readonly name: string; readonly done: number }[];
  /** Where the route forks: draws every way, and the one taken. It is shown in place of `route`. */
  drawMap?(this: void): HTMLElement;
}

export type Summarise = (world: World) => RunSummary;

/** The manifest of each leg. An ordinary game counts as a single leg. */
export function legsOf(manifest: Manifest): readonly Manifest[] {
  return manifest.legs ?? [manifest];
}

/** What the menus know of a rules version: its options and buttons. The default is the newest. */
export function gameInfoOf({ id, rules }: Manifest, rulesVersion?: number): GameInfo {
  return findIn(rules.versions, id, rulesVersion);
}

/** The game's options that the player chooses in Settings, such as `difficulty`. */
export function settingsOf(manifest: Manifest): [name: string, choices: readonly string[]][] {
  const specs = Object.entries(gameInfoOf(manifest).options);
  // The pilot is chosen on the landing page.
  const offered = specs.filter(([name]) => name !== 'pilot' || !manifest.builds);
  return offered.flatMap(([name, spec]) => (isSetting(spec) ? [[name, spec.choices]] : []));
}

/** A sideways game is steered by the halves of a touch screen or by tilt, not by a touch stick. */
export function steersSideways({ movement }: Manifest): boolean {
  return movement?.control === 'steer';
}

/** What a view is made with. */
export interface ViewContext<W extends World = World> {
  /** The Phaser scene to draw in. Its camera shows the play area, from (0, 0). */
  readonly scene: Phaser.Scene;
  /** For reading only. Its `rules` are those of this run, which may be an earlier version's. */
  readonly world: W;
  /** The rival's world, in a race. */
  readonly ghost?: W;
  /** The manifest's `pictures`, loaded. */
  readonly art: Art;
  /** How the play area lies in the window. */
  readonly viewport: Viewport;
  /** The level of detail that a 3D view should draw. */
  readonly quality: Quality;
  /** An empty HTML element over the play area, for text. */
  readonly hud: HTMLElement;
  /** Plays sounds at the player's volume. */
  readonly sound: Sound;
  /** The looks that the player has chosen for the arcade's own characters. */
  readonly outfit: Outfit;
  /** The player's top ten as the run began, best first. */
  readonly results: readonly Result[];
  /** Makes a control's icon for the device in use. Absent in a replay, which takes no input. */
  readonly pictureOf?: (control: ControlHint['control']) => HTMLElement;
}

/** The moment that a view is asked to draw. */
export interface Frame {
  /** How far the present lies between the last two ticks, from 0 to 1. */
  readonly alpha: number;
  /** Seconds of animation since the last frame: 0 while paused. */
  readonly elapsed: number;
  /** Seconds of animation since the view was made. */
  readonly time: number;
}

/** Shows one run. Whatever the view adds to the scene and the HUD is removed with the run. */
export interface GameView<Event extends string = string> {
  /** Called for each event of each tick, before the frame is drawn. */
  react?(event: Readonly<GameEvent<Event>>): void;
  /** The same for the rival's events, in a race. */
  reactToGhost?(this: void, event: Readonly<GameEvent<Event>>): void;
  /** Called on each frame. It must only read the world. */
  draw(frame: Frame): void;
  /** Where a point of the world was last drawn, for a view that scrolls or has depth. */
  project?(point: Point): { x: number; y: number; scale: number } | undefined;
}

/** Makes the view as a run begins, and again after each jump in time. */
export type ViewFactory<W extends World = World> = {
  create(context: ViewContext<W>): GameView;
}['create'];
