export type EventType =
  /** A pickup came onto the board. */
  | 'appeared'
  /** The player took a pickup. */
  | 'collected'
  /** An entity's lifetime ran out. */
  | 'expired'
  /** A hazard was smashed. */
  | 'destroyed'
  /** The player bounced off the entity. `amount` is the speed it left with. */
  | 'bounced'
  /** A platform broke under the player. */
  | 'broke'
  /** A platform gave its one bounce and is gone. */
  | 'vanished'
  /** The player's shield took a hit and is gone. */
  | 'shieldLost'
  /** The player or an alien fired. */
  | 'fired'
  /** A laser destroyed the entity. */
  | 'shot'
  /** A laser was stopped by something that it can't harm. */
  | 'absorbed'
  /** The entity earned the player `amount` points. */
  | 'scored'
  /** The entity hit the player for `amount` damage: 0 if the player was protected. */
  | 'hit'
  /** The player came into a planet's pull. */
  | 'pulled'
  /** A timed power-up ran out. */
  | 'poweredDown'
  | 'respawned'
  /** `amount` is the new level. */
  | 'levelUp'
  /** The player took a fatal hit. */
  | 'died'
  | 'gameOver';

/** Something that happened to an entity, with the place where it happened. */
export interface GameEvent {
  type: EventType;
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
      this.records.push({ type: 'appeared', id: 0, kind: '', x: 0, y: 0, z: 0, amount: 0 });
    }
    return this.records[this.count++];
  }

  clear(): void {
    this.count = 0;
  }
}
