/** Something that happened to an entity, with the place where it happened. */
export interface GameEvent<Type extends string = string> {
  /** One of the events that the game declares. */
  type: Type;
  /** The entity's serial id. */
  id: number;
  kind: string;
  x: number;
  y: number;
  z: number;
  /** A number whose meaning depends on the type, such as the points scored. 0 if it has none. */
  amount: number;
  /** The seat whose player did it, or had it done to them. `state()` has it only in a run for two. */
  seat?: number;
}

/** One tick's events. The records are reused on the next tick, so copy one to keep it. */
export class EventLog {
  count = 0;
  private readonly records: GameEvent[] = [];
  private readonly byType = new Map<string, GameEvent[]>();

  at(index: number): Readonly<GameEvent> {
    return this.records[index];
  }

  /** This tick's events of one type, oldest first. Events emitted during a loop are included in it. */
  of(type: string): readonly Readonly<GameEvent>[] {
    return this.listOf(type);
  }

  has(type: string): boolean {
    return this.listOf(type).length > 0;
  }

  /** The next record, for the caller to fill in. */
  append(type: string): GameEvent {
    if (this.count === this.records.length) {
      this.records.push({ type, id: 0, kind: '', x: 0, y: 0, z: 0, amount: 0, seat: undefined });
    }
    const event = this.records[this.count++];
    event.type = type;
    this.listOf(type).push(event);
    return event;
  }

  copy(): GameEvent[] {
    return this.records.slice(0, this.count).map((event) => ({ ...event }));
  }

  /** Forgets all but the first `count` events. */
  clear(count = 0): void {
    while (this.count > count) this.listOf(this.records[--this.count].type).pop();
  }

  private listOf(type: string): GameEvent[] {
    let list = this.byType.get(type);
    if (!list) this.byType.set(type, (list = []));
    return list;
  }
}
