import * as v from 'valibot';
import { unpack } from './packing.ts';
import { isFurther, isWhole, ResultSchema, type Ranking, type Result } from './results.ts';
import { packRun, ticksOf, type SavedRun } from './saved-run.ts';
import type { Shelf } from './shelf.ts';

const PARTS = ['result', 'replay', 'rival'] as const;

export interface Delivery {
  readonly run: SavedRun;
  /** Takes it out of the inbox, unless it has been written again since. */
  readonly clear: () => void;
}

/**
 * Runs in `localStorage`, on their way to the database. Earlier releases kept every run there, and
 * one may still be open in another tab. A closing page, which can't wait, leaves its run there too,
 * and so does one whose database is full.
 */
export class Inbox {
  private readonly schema: v.GenericSchema<unknown, Result>;

  constructor(
    private readonly shelf: Shelf,
    private readonly ranking: Ranking,
  ) {
    this.schema = v.pipe(
      ResultSchema,
      v.check((result) => isWhole(result, ranking)),
    );
  }

  leave({ result, replay, rival }: SavedRun): void {
    const { shelf } = this;
    shelf.write(`result/${result.id}`, result, this.schema);
    for (const [part, packed] of Object.entries({ replay, rival })) {
      const name = `${part}/${result.id}`;
      // If this one doesn't fit, an earlier and shorter one must not pass for it.
      if (!packed || !shelf.write(name, unpack(packed), v.string())) shelf.remove(name);
    }
  }

  /** A run that is here already stays whole. */
  leaveScore(result: Result): void {
    const here = this.shelf.read(`result/${result.id}`, this.schema);
    if (!here || isFurther(result, here, this.ranking)) this.leave({ result });
  }

  /** `known` are results that have been moved already, whose replays may have been written since. */
  collect(known: readonly Result[]): Delivery[] {
    const { shelf } = this;
    const ids = PARTS.flatMap((part) =>
      shelf.names(`${part}/`).map((name) => name.slice(part.length + 1)),
    );
    return [...new Set(ids)].flatMap((id) => {
      const names = PARTS.map((part) => `${part}/${id}`);
      const texts = names.map((name) => shelf.rawText(name));
      const [replay, rival] = names.slice(1).map((name) => shelf.read(name, v.string()));
      const moved = known.find((result) => result.id === id);
      const late = moved && replay && { ...moved, ticks: ticksOf(replay) };
      const result = shelf.read(names[0], this.schema) ?? late;
      if (!result) return [];
      const clear = (): void => {
        if (names.some((name, i) => ![texts[i], null].includes(shelf.rawText(name)))) return;
        // The result goes last, so that a replay is never left without it.
        for (const name of names.toReversed()) shelf.remove(name);
      };
      return { run: packRun(result, replay, rival), clear };
    });
  }
}
