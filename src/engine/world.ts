import { $internal, type WorldContext } from 'bitecs';
import { createContext } from './bitecs-internals.ts';
import { checkValues, type Component, type Fields, type Store, type Values } from './component.ts';
import { Identity, InPlay, Position, Previous, Seat, Velocity } from './core-components.ts';
import { BOOKKEEPING_CAPACITY, Entities, NO_ENTITY } from './entities.ts';
import { ArcadeError, unknownName } from './errors.ts';
import { EventLog, type GameEvent } from './events.ts';
import { bitOf, type Button, type ButtonNames, type TickInput } from './input.ts';
import { Observers } from './observers.ts';
import type { Options } from './options.ts';
import { defineQuery, type Query } from './query.ts';
import { Random } from './random.ts';
import { Resources, type Resource } from './resource.ts';
import type { Entity } from './ordered-list.ts';
import { IN_PLAY, playerCountIn } from './seats.ts';
import type { Stats, StatTable } from './stats.ts';
import { Stores } from './stores.ts';
import { codeOf, stringOf } from './string-codes.ts';

export { NO_ENTITY };
export type { Entity };

/** A run is `dying` from a fatal hit until the next life, or until it is `over`. */
export type Status = 'playing' | 'dying' | 'over';

/** A place, and a velocity in units per tick. */
export interface Motion {
  x?: number;
  y?: number;
  z?: number;
  vx?: number;
  vy?: number;
  vz?: number;
}

/** Sets up a new entity of one kind: attaches its components and sets its default position. */
export type Prefab<W = World> = { build(world: W, entity: Entity): void }['build'];

/** The part of a game's definition that its world needs. */
export interface WorldSpec<R = unknown, O = Options, S extends Stats = Stats, W = World> {
  readonly id: string;
  /** In a 2D world z is always 0, and the shared systems skip it. */
  readonly dimensions: 2 | 3;
  /** The game's tuning numbers. */
  readonly rules: R;
  /** Every kind of entity. A system, a test and the inspector all spawn from here, by name. */
  readonly kinds: Readonly<Record<string, Prefab<W>>>;
  readonly stats: StatTable<S>;
  readonly events: readonly string[];
  readonly buttons: ButtonNames;
  /** The most entities that a world can hold. */
  capacity(options: O, rules: R): number;
}

/** By component index, the query for all entities that have the component. */
const holders: Query[] = [];

const NO_KEYS: Readonly<TickInput> = { x: 0, y: 0, buttons: 0 };

/** All of a run's state. It is also a bitECS world. Two worlds share nothing that changes. */
export class World<R = unknown, O extends Options = Options, S extends Stats = Stats> {
  tick = 0;
  status: Status = 'playing';
  /** Set by a system to skip the rest of this tick's systems. The runner clears it. */
  isTickCutShort = false;
  /** Each seat's player. The array is replaced, and never changed, so snapshots share it. */
  players: readonly Entity[] = [];
  /** How many play: 1 or 2. `populate` spawns a `player` for each. */
  readonly playerCount: number;
  readonly rules: R;
  readonly dimensions: 2 | 3;
  /**
   * Each stat is a getter that reads a component. In a hot loop, use the component's arrays
   * instead.
   */
  readonly stats = {} as Readonly<S>;
  /** This tick's input for each seat. */
  readonly inputs: readonly TickInput[];
  /** Seat 0's input. */
  readonly input: TickInput;
  readonly events = new EventLog();
  readonly entities: Entities;
  readonly stores: Stores;
  readonly observers: Observers;
  readonly resources: Resources = new Resources(this);
  readonly streams = new Map<string, Random>();
  /** For tools. Called as an entity gains or loses a component. It must change nothing. */
  onMembership: ((entity: Entity, component: Component) => void) | undefined;
  private bitecsContext: WorldContext | undefined;

  constructor(
    readonly spec: WorldSpec,
    readonly seed: number,
    readonly options: O,
  ) {
    const capacity = spec.capacity(options, spec.rules);
    // bitECS counts entities from 1.
    this.stores = new Stores(1 + capacity + BOOKKEEPING_CAPACITY);
    this.entities = new Entities(capacity, this.stores);
    this.observers = new Observers(this.entities);
    this.rules = spec.rules as R;
    this.dimensions = spec.dimensions;
    this.playerCount = playerCountIn(options);
    this.inputs = Array.from({ length: this.playerCount }, () => ({ ...NO_KEYS }));
    this.input = this.inputs[0];
    for (const [name, { component, field, read, isSum }] of Object.entries(spec.stats)) {
      const get = isSum
        ? (): number => this.sumOf(this.store(component)[field])
        : (): unknown => read(this.store(component)[field][this.holderOf(component)]);
      Object.defineProperty(this.stats, name, { get, enumerable: true });
    }
  }

  /** Seat 0's player, which is the first entity of the kind `player`. */
  get player(): Entity {
    return this.players[0] ?? NO_ENTITY;
  }

  /** The object that bitECS's own functions look for on a world. */
  get [$internal](): WorldContext {
    const { entities, stores, observers } = this;
    return (this.bitecsContext ??= createContext(entities.ecs, {
      attach: (entity, component, values) => this.attach(entity, component, values),
      detach: (entity, component) => this.detach(entity, component),
      read: (entity, component) => stores.read(entity, component),
      componentsOf: (entity) => this.componentsOf(entity),
      allEntities: () => entities.living(),
      query: (terms) => entities.matchNow(defineQuery(...terms)),
      observe: (terms, on, callback) => observers.add(defineQuery(...terms), on, callback),
    }));
  }

  /** A component's arrays. They never move, so it is safe to hold them across a spawn. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    return this.stores.of(component);
  }

  resource<T>(resource: Resource<T>): T {
    return this.resources.of(resource);
  }

  /** The random stream with this name. Using one stream never affects another. */
  random(name: string): Random {
    let stream = this.streams.get(name);
    if (!stream) {
      stream = new Random(this.seed, name);
      this.streams.set(name, stream);
    }
    return stream;
  }

  /** The entities that match, oldest first. The list holds still until the system ends. */
  query(query: Query): readonly Entity[] {
    return this.entities.query(query);
  }

  /** The oldest entity with this component. Meant for one-of-a-kind components, such as the camera. */
  holderOf(component: Component): Entity {
    const entities = this.query((holders[component.index] ??= defineQuery(component)));
    if (entities.length === 0) throw new ArcadeError(`No entity has ${component.name}.`);
    return entities[0];
  }

  /** The seat that the entity belongs to, or undefined if it is nobody's. */
  seatOf(entity: Entity): number | undefined {
    return this.has(entity, Seat) ? this.store(Seat).index[entity] : undefined;
  }

  /** The player that the entity belongs to. What is nobody's goes to seat 0's. */
  playerOf(entity: Entity): Entity {
    return this.players[this.seatOf(entity) ?? 0] ?? this.player;
  }

  /** Makes the entity belong to the same seat as `owner`, so that its events are that seat's. */
  giveTo(entity: Entity, owner: Entity): void {
    this.attach(entity, Seat, { index: this.seatOf(owner) ?? 0 });
  }

  /** The input of the seat that the entity belongs to. A player who is down presses nothing. */
  inputOf(entity: Entity): Readonly<TickInput> {
    if (this.playerCount === 1) return this.input;
    return this.has(this.playerOf(entity), InPlay)
      ? this.inputs[this.seatOf(entity) ?? 0]
      : NO_KEYS;
  }

  /** Whether the button is held in the entity's seat. */
  isDown(button: Button, entity = this.player): boolean {
    const { buttons } = this.spec;
    if (buttons[button] === undefined) throw undeclared('button', button, Object.keys(buttons));
    return (this.inputOf(entity).buttons & bitOf(button)) !== 0;
  }

  /** Makes an entity as the kind's prefab says, then applies `motion`. */
  spawn(kind: string, motion?: Motion): Entity {
    const { kinds } = this.spec;
    if (!Object.hasOwn(kinds, kind)) throw unknownName('kind', kind, Object.keys(kinds));
    const entity = this.identify(this.entities.create(), kind);
    this.attach(entity, Position);
    this.attach(entity, Previous);
    this.attach(entity, Velocity);
    if (kind === 'player' && this.players.length < this.playerCount) this.takeSeat(entity);
    kinds[kind](this as World, entity);
    if (motion) this.place(entity, motion);
    return entity;
  }

  /** Makes an entity that only holds data. It has no place, and stays out of `state()`. */
  spawnBookkeeping<F extends Fields>(
    name: string,
    component: Component<F>,
    values?: Values<F>,
  ): Entity {
    const entity = this.identify(this.entities.createBookkeeping(), name);
    this.attach(entity, component, values);
    return entity;
  }

  /** Later systems no longer see the entity. Its data stays readable until the tick ends. */
  destroy(entity: Entity): void {
    this.entities.destroy(entity);
    this.observers.notify(entity);
  }

  isAlive(entity: Entity): boolean {
    return this.entities.isAlive(entity);
  }

  /** Adds a component and sets every field, as a reused id still holds the last entity's data. */
  attach<F extends Fields>(entity: Entity, component: Component<F>, values?: Values<F>): void {
    if (values) checkValues(component, values);
    // Making the store also puts a component that has no fields in snapshots and the inspector.
    this.store(component);
    for (const field in component.fields) {
      const given = (values as Partial<Record<string, number>> | undefined)?.[field];
      this.stores.write(entity, component, field, given ?? component.fields[field].initial);
    }
    this.entities.add(entity, component);
    this.onMembership?.(entity, component);
    for (const other of component.requires)
      if (!this.has(entity, other)) this.attach(entity, other);
    this.observers.notify(entity);
  }

  detach(entity: Entity, component: Component): void {
    if (this.has(entity, component)) this.onMembership?.(entity, component);
    this.entities.remove(entity, component);
    this.observers.notify(entity);
  }

  has(entity: Entity, component: Component): boolean {
    return this.entities.has(entity, component);
  }

  componentsOf(entity: Entity): Component[] {
    return this.stores.components.filter((component) => this.has(entity, component));
  }

  /** Sets the given fields. A new place is a teleport: nothing collides or is drawn on the way. */
  place(entity: Entity, motion: Motion): void {
    const { x, y, z } = this.store(Position);
    const previous = this.store(Previous);
    const velocity = this.store(Velocity);
    previous.x[entity] = x[entity] = motion.x ?? x[entity];
    previous.y[entity] = y[entity] = motion.y ?? y[entity];
    previous.z[entity] = z[entity] = motion.z ?? z[entity];
    velocity.x[entity] = motion.vx ?? velocity.x[entity];
    velocity.y[entity] = motion.vy ?? velocity.y[entity];
    velocity.z[entity] = motion.vz ?? velocity.z[entity];
  }

  kindOf(entity: Entity): string {
    return stringOf(this.store(Identity).kind[entity]);
  }

  serialOf(entity: Entity): number {
    return this.store(Identity).serial[entity];
  }

  /** The living entity with this serial id, or `NO_ENTITY`. */
  find(serial: number): Entity {
    return this.entities.find(serial);
  }

  /** The event is for the seat that `owner` belongs to, if any. */
  emit(type: string, entity: Entity, amount = 0, owner = entity): void {
    const { x, y, z } = this.store(Position);
    const event = this.appendEvent(type);
    event.id = this.serialOf(entity);
    event.kind = this.kindOf(entity);
    event.x = x[entity];
    event.y = y[entity];
    event.z = z[entity];
    event.amount = amount;
    event.seat = this.seatOf(owner);
  }

  /** Emits an event of the whole run, which is no one seat's. Its entity is the first player in play. */
  emitForAll(type: string, amount = 0): void {
    this.emit(type, this.query(IN_PLAY)[0] ?? this.player, amount, NO_ENTITY);
  }

  /** Whether the event is this player's, or no one seat's. */
  concerns({ seat }: Readonly<GameEvent>, player: Entity): boolean {
    return seat === undefined || this.players[seat] === player;
  }

  /** This tick's events of one type that concern the player. */
  eventsFor(player: Entity, type: string): readonly Readonly<GameEvent>[] {
    const events = this.events.of(type);
    if (events.length === 0 || this.playerCount === 1) return events;
    return events.filter((event) => this.concerns(event, player));
  }

  /** Emits an event with the same entity and position as `cause`. The entity may be gone. */
  emitAfter(cause: Readonly<GameEvent>, type: string, amount = 0): void {
    Object.assign(this.appendEvent(type), cause, { type, amount, seat: cause.seat });
  }

  private takeSeat(player: Entity): void {
    this.attach(player, Seat, { index: this.players.length });
    this.attach(player, InPlay);
    this.players = [...this.players, player];
  }

  private sumOf(column: ArrayLike<number>): number {
    let sum = 0;
    for (const player of this.players) sum += column[player];
    return sum;
  }

  private appendEvent(type: string): GameEvent {
    if (!this.spec.events.includes(type)) throw undeclared('event', type, this.spec.events);
    return this.events.append(type);
  }

  private identify(entity: Entity, kind: string): Entity {
    const serial = this.serialOf(entity);
    this.attach(entity, Identity, { serial, kind: codeOf(kind), bornAt: this.tick });
    return entity;
  }
}

function undeclared(what: string, name: string, declared: readonly string[]): ArcadeError {
  const { message } = unknownName(what, name, declared);
  return new ArcadeError(`${message} If it is new, add it to the game's ${what}s.`);
}
