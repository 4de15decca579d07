import { messageOf } from '../engine/errors.ts';
import type { Presentation, ViewFactory } from '../view/presentation.ts';

/** Loads each game's view once. */
export class ViewLoader {
  private readonly pending = new Map<Presentation, Promise<ViewFactory>>();
  private readonly ready = new Map<Presentation, ViewFactory>();

  loaded(game: Presentation): ViewFactory | undefined {
    return this.ready.get(game);
  }

  async load(game: Presentation): Promise<void> {
    if (!this.pending.has(game)) this.pending.set(game, game.loadView());
    try {
      this.ready.set(game, await (this.pending.get(game) as Promise<ViewFactory>));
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
