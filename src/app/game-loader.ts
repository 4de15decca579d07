import type Phaser from 'phaser';
import { ArcadeError, messageOf, withSourceLine, type GameDefinition } from '#engine';
import type { Art } from '#view/art';
import { legsOf, type Manifest, type Summarise, type ViewFactory } from '#view/manifest';
import { loadPictures, loadSounds, runPreload, type Sounds } from './game-files.ts';

/** Some browsers remember a failed download until the page is reloaded. */
const ADVICE = 'Check your connection and try again, or reload.';

interface Loaded {
  /** For the first leg, every rules version of the full game. For a later leg, each of its own. */
  readonly versions: readonly GameDefinition[];
  readonly createView: ViewFactory;
  readonly summarise: Summarise | undefined;
  readonly art: Art;
  readonly sounds: Sounds;
}

/** Downloads each leg's rules, view, pictures, sounds and game-over summary, and keeps them for the visit. */
export class GameLoader {
  private readonly pending = new Map<Manifest, Promise<Loaded>>();
  private readonly ready = new Map<Manifest, Loaded>();

  constructor(private readonly phaser: Phaser.Game) {}

  /** Without WebGL, Phaser falls back to a renderer that draws no 3D, and says nothing. */
  canDraw({ is3D }: Manifest): boolean {
    return !is3D || 'gl' in this.phaser.renderer;
  }

  /** How many of the game's legs have been loaded, counting from the first with no gap. */
  loadedLegCount(manifest: Manifest): number {
    const legs = legsOf(manifest);
    const missing = legs.findIndex((leg) => !this.ready.has(leg));
    return missing < 0 ? legs.length : missing;
  }

  /** The leg's code, if it has been loaded. */
  codeOf(leg: Manifest): Loaded | undefined {
    return this.ready.get(leg);
  }

  /** Loads the game's first `legs`, and returns every version of its rules. */
  async load(manifest: Manifest, legs = 1): Promise<readonly GameDefinition[]> {
    const wanted = legsOf(manifest).slice(0, legs);
    const [first] = await Promise.all(wanted.map((_, index) => this.loadLeg(manifest, index)));
    return first.versions;
  }

  /** Starts the download early. A failure is ignored, as starting the game tries again. */
  prefetch(manifest: Manifest): void {
    if (this.canDraw(manifest)) this.load(manifest).catch(() => {});
  }

  private loadLeg(manifest: Manifest, index: number): Promise<Loaded> {
    const leg = legsOf(manifest)[index];
    const loading = this.pending.get(leg) ?? this.download(manifest, index);
    this.pending.set(leg, loading);
    return loading;
  }

  private async download(manifest: Manifest, index: number): Promise<Loaded> {
    const legs = legsOf(manifest);
    const laterLegs = legs.slice(1).map((leg) => () => this.ready.get(leg)?.versions);
    const leg = legs[index];
    const [versions, createView, summarise, art, sounds] = await Promise.all([
      (index === 0 ? manifest : leg).rules.load(laterLegs),
      leg.loadView(),
      leg.loadSummary?.(),
      loadPictures(leg),
      loadSounds(leg),
      runPreload(this.phaser, leg),
    ]).catch((cause: unknown) => {
      this.pending.delete(leg);
      const what = index === 0 ? manifest.title : `Leg ${index + 1} of ${manifest.title}`;
      // The browser's own message names a module's URL, which helps only a developer.
      const message = import.meta.env.DEV ? withSourceLine(messageOf(cause), cause) : ADVICE;
      const reason = cause instanceof ArcadeError ? `${cause.message} ${ADVICE}` : message;
      throw new ArcadeError(`${what} could not be loaded. ${reason}`, { cause });
    });
    const loaded = { versions, createView, summarise, art, sounds };
    this.ready.set(leg, loaded);
    return loaded;
  }
}
