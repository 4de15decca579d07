import Phaser from 'phaser';
import { ArcadeError, messageOf } from '../engine/errors.ts';
import type { GameDefinition } from '../engine/game.ts';
import type { World } from '../engine/world.ts';
import { listingsOf } from '../games/catalogue.ts';
import {
  isOverdrive,
  type Debrief,
  type Debriefer,
  type GameView,
  type Presentation,
  type ViewContext,
  type ViewFactory,
} from '../view/presentation.ts';

/** Some browsers remember a failed download until the page is reloaded. */
const ADVICE = 'Check your connection and try again, or reload.';

interface Loaded {
  readonly versions: readonly GameDefinition[];
  readonly createView: ViewFactory;
  readonly debrief: Debriefer | undefined;
}

async function fetchParts(presentation: Presentation): Promise<Loaded> {
  const [versions, createView, debrief] = await Promise.all([
    Promise.all(listingsOf(presentation.id).map((listing) => listing.fetch())),
    presentation.loadView(),
    isOverdrive(presentation) ? presentation.loadDebrief() : undefined,
  ]);
  return { versions, createView, debrief };
}

/** Loads each game's rules, its view and what its game over needs, once. */
export class GameLoader {
  private readonly pending = new Map<Presentation, Promise<Loaded>>();
  private readonly ready = new Map<Presentation, Loaded>();

  constructor(private readonly phaser: Phaser.Game) {}

  /** Without WebGL, Phaser falls back to a renderer that draws no 3D, and says nothing. */
  canDraw({ is3D }: Presentation): boolean {
    return !is3D || this.phaser.renderer.type === Phaser.WEBGL;
  }

  /** Every version of the game's rules, if it has been loaded. */
  versionsAtHand(presentation: Presentation): readonly GameDefinition[] | undefined {
    return this.ready.get(presentation)?.versions;
  }

  create(presentation: Presentation, context: ViewContext): GameView | undefined {
    return this.ready.get(presentation)?.createView(context);
  }

  debrief(presentation: Presentation, world: World): Debrief | undefined {
    return this.ready.get(presentation)?.debrief?.(world);
  }

  /** Returns every version of the game's rules. */
  async load(presentation: Presentation): Promise<readonly GameDefinition[]> {
    const loading = this.pending.get(presentation) ?? fetchParts(presentation);
    this.pending.set(presentation, loading);
    try {
      const loaded = await loading;
      this.ready.set(presentation, loaded);
      return loaded.versions;
    } catch (cause) {
      this.pending.delete(presentation);
      throw new ArcadeError(
        `${presentation.title} could not be loaded (${messageOf(cause)}). ${ADVICE}`,
        {
          cause,
        },
      );
    }
  }

  /** Gets a head start. A failure is reported only if it comes again when the player starts the game. */
  prefetch(presentation: Presentation): void {
    if (this.canDraw(presentation)) this.load(presentation).catch(() => {});
  }
}
