/** Something that happened to an entity, with the place where it happened. */
export interface GameEvent<Type extends string = string> {
  /** One of the events that the game declares. */
  type: Type;
  id: number;
  kind: string;
  x: number;
  y: number;
  z: number;
  amount: number;
}

/** One tick's events. The records are reused on the next tick, so copy one to keep it. */
export class EventLog {
  count = 0;
  private readonly records: GameEvent[] = [];

  at(index: number): Readonly<GameEvent> {
    return this.records[index];
  }

  /** The next record, for the caller to fill in. */
  append(): GameEvent {
    if (this.count === this.records.length) {
      this.records.push({ type: '', id: 0, kind: '', x: 0, y: 0, z: 0, amount: 0 });
    }
    return this.records[this.count++];
  }

  has(type: string): boolean {
    for (let i = 0; i < this.count; i++) if (this.records[i].type === type) return true;
    return false;
  }

  copy(): GameEvent[] {
    return this.records.slice(0, this.count).map((event) => ({ ...event }));
  }

  clear(): void {
    this.count = 0;
  }
}
