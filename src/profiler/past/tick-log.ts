import { Contacts } from '#systems/collision/contacts';
import type { GameEvent, Input, Timeline } from '#engine';
import { nameEntity, type NamedEntity } from './matches.ts';
import { HistoryReplayer } from './history-replayer.ts';

/** The most events, and the most contacts, listed for a tick. The stress scene has thousands. */
const MAX_LISTED = 20;

export interface LoggedTick {
  readonly tick: number;
  /** One for each seat. */
  readonly inputs: readonly Input[];
  readonly events: readonly GameEvent[];
  readonly contacts: readonly (readonly [NamedEntity, NamedEntity])[];
  /** The events and contacts that are left out. */
  readonly unlisted: number;
}

/** The input, events and contacts of the ticks that lead up to the present one. */
export class TickLog {
  private readonly replayer: HistoryReplayer;
  private known = new Map<number, LoggedTick>();
  private revision = -1;

  constructor(private readonly timeline: Timeline) {
    this.replayer = new HistoryReplayer(timeline);
  }

  /** The last `count` ticks, oldest first. Ticks from the previous call are reused, not replayed. */
  latest(count: number): LoggedTick[] {
    const { tick: last, firstTick, revision } = this.timeline;
    if (revision !== this.revision) this.known.clear();
    this.revision = revision;
    const entries: LoggedTick[] = [];
    for (let tick = Math.max(firstTick, last - count) + 1; tick <= last; tick++) {
      entries.push(this.known.get(tick) ?? this.read(tick));
    }
    this.known = new Map(entries.map((entry) => [entry.tick, entry]));
    return entries;
  }

  private read(tick: number): LoggedTick {
    this.replayer.play(tick);
    const { world } = this.replayer.clone;
    const events = world.events.copy();
    const { pairs, count } = world.resource(Contacts).touches;
    // A destroyed entity can still be named, as its data lasts until its index is reused.
    const name = (entity: number): NamedEntity => nameEntity(world, entity);
    const contacts = Array.from(
      { length: Math.min(count, MAX_LISTED) },
      (_, i) => [name(pairs[2 * i]), name(pairs[2 * i + 1])] as const,
    );
    return {
      tick,
      inputs: this.timeline.inputsOn(tick),
      events: events.slice(0, MAX_LISTED),
      contacts,
      unlisted: Math.max(0, events.length - MAX_LISTED) + count - contacts.length,
    };
  }
}
