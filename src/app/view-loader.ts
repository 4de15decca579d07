import { messageOf } from '../engine/errors.ts';
import type { GameView, Presentation, ViewContext, ViewFactory } from '../view/presentation.ts';

/** Loads each game's view once. */
export class ViewLoader {
  private readonly pending = new Map<Presentation, Promise<ViewFactory>>();
  private readonly ready = new Map<Presentation, ViewFactory>();

  isLoaded(game: Presentation): boolean {
    return this.ready.has(game);
  }

  create(game: Presentation, context: ViewContext): GameView {
    const factory = this.ready.get(game);
    if (!factory) throw new Error(`${game.title} has not been loaded.`);
    return factory(context);
  }

  async load(game: Presentation): Promise<void> {
    const loading = this.pending.get(game) ?? game.loadView();
    this.pending.set(game, loading);
    try {
      this.ready.set(game, await loading);
    } catch (cause) {
      this.pending.delete(game);
      throw new Error(`${game.title} could not be loaded. ${messageOf(cause)}`, { cause });
    }
  }

  /** Gets a head start. A failure is reported only if the player then starts the game. */
  prefetch(game: Presentation): void {
    this.load(game).catch(() => {});
  }
}
