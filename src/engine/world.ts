import { createStore, type Component, type Fields, type Store, type Values } from './component.ts';
import { Identity, Position, Previous, Velocity } from './core-components.ts';
import { Entities, type Entity } from './entities.ts';
import { ArcadeError } from './errors.ts';
import { EventLog, type EventType } from './events.ts';
import type { Input } from './input.ts';
import { Random } from './random.ts';
import type { Resource } from './resource.ts';

export type { Entity };
export const NO_ENTITY: Entity = 0;

export type Status = 'playing' | 'dying' | 'over';
export type Stats = { score: number } & Record<string, number | boolean>;
export type Options = Readonly<Record<string, string | number>>;

/** A place, and a velocity in units per tick. */
export interface Motion {
  x?: number;
  y?: number;
  z?: number;
  vx?: number;
  vy?: number;
  vz?: number;
}

/** Everything that a run knows. Two worlds share nothing. */
export class World<S extends Stats = Stats, O extends Options = Options> {
  tick = 0;
  status: Status = 'playing';
  /** The first entity of the kind `player`. */
  player: Entity = NO_ENTITY;
  readonly input: Required<Input> = { x: 0, y: 0, fire: false };
  readonly events = new EventLog();
  readonly entities: Entities;
  /** The components in use that have fields for `state()` to show. */
  readonly reportedComponents: Component[] = [];
  private readonly stores = new Map<Component, Store>();
  private readonly resources = new Map<Resource<unknown>, unknown>();
  private readonly streams = new Map<string, Random>();
  private readonly kinds: string[] = [''];
  private lastSerial = 0;

  constructor(
    readonly seed: number,
    readonly options: O,
    readonly stats: S,
    capacity: number,
    /** In a 2D world z is always 0, and the shared systems skip it. */
    readonly dimensions: 2 | 3 = 3,
  ) {
    this.entities = new Entities(capacity);
  }

  /** A component's arrays. They never move, so it is safe to hold them across a spawn. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    let store = this.stores.get(component);
    if (!store) {
      store = createStore(component, this.entities.capacity + 1);
      this.stores.set(component, store);
      if (component.reported.length > 0) this.reportedComponents.push(component);
    }
    return store as Store<F>;
  }

  resource<T>(resource: Resource<T>): T {
    if (!this.resources.has(resource))
      this.resources.set(resource, resource.create(this.entities.capacity));
    return this.resources.get(resource) as T;
  }

  /** The stream of this name. Draws from one stream never disturb another. */
  random(name: string): Random {
    let stream = this.streams.get(name);
    if (!stream) {
      stream = new Random(this.seed, name);
      this.streams.set(name, stream);
    }
    return stream;
  }

  /** The entities with all these components, oldest first. Pass the same array each time. */
  query(components: readonly Component[]): readonly Entity[] {
    return this.entities.query(components);
  }

  spawn(kind: string, motion: Motion = {}): Entity {
    const entity = this.entities.create();
    this.kinds[entity] = kind;
    if (kind === 'player' && this.player === NO_ENTITY) this.player = entity;
    const { x, y, z, vx, vy, vz } = motion;
    this.attach(entity, Identity, { serial: ++this.lastSerial, bornAt: this.tick });
    this.attach(entity, Position, { x, y, z });
    this.attach(entity, Previous, { x, y, z });
    this.attach(entity, Velocity, { x: vx, y: vy, z: vz });
    return entity;
  }

  /** Later systems no longer see the entity. Its data stays readable until the tick ends. */
  destroy(entity: Entity): void {
    this.entities.destroy(entity);
  }

  isAlive(entity: Entity): boolean {
    return this.entities.isAlive(entity);
  }

  /** Writes every field, as a recycled entity still holds the data of the one before. */
  attach<F extends Fields>(entity: Entity, component: Component<F>, values?: Values<F>): void {
    // Making the store also lists a component that has no fields in `componentsOf`.
    this.store(component);
    for (const field in component.fields) {
      const given = (values as Partial<Record<string, number>> | undefined)?.[field];
      this.write(entity, component, field, given ?? component.fields[field].initial);
    }
    this.entities.add(entity, component);
  }

  /** Sets one field, and refuses a value that the field's array would change. */
  write(entity: Entity, component: Component, field: string, value: number): void {
    const column = this.store(component)[field];
    const before = column[entity];
    column[entity] = value;
    if (column[entity] === value) return;
    column[entity] = before;
    throw new ArcadeError(`${component.name}.${field} can't hold ${value}.`);
  }

  detach(entity: Entity, component: Component): void {
    this.entities.remove(entity, component);
  }

  has(entity: Entity, component: Component): boolean {
    return this.entities.has(entity, component);
  }

  componentsOf(entity: Entity): Component[] {
    return [...this.stores.keys()].filter((component) => this.has(entity, component));
  }

  /** Sets the given fields. A new place is a jump: nothing is swept or drawn along the way. */
  place(entity: Entity, motion: Motion): void {
    const position = this.store(Position);
    const previous = this.store(Previous);
    const velocity = this.store(Velocity);
    for (const axis of ['x', 'y', 'z'] as const) {
      position[axis][entity] = motion[axis] ?? position[axis][entity];
      previous[axis][entity] = position[axis][entity];
      velocity[axis][entity] = motion[`v${axis}`] ?? velocity[axis][entity];
    }
  }

  kindOf(entity: Entity): string {
    return this.kinds[entity];
  }

  serialOf(entity: Entity): number {
    return this.store(Identity).serial[entity];
  }

  /** The living entity with this serial id, or `NO_ENTITY`. */
  find(serial: number): Entity {
    const { all } = this.entities;
    const serials = this.store(Identity).serial;
    let low = 0;
    for (let high = all.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (serials[all[middle]] < serial) low = middle + 1;
      else high = middle;
    }
    return serials[all[low]] === serial && this.isAlive(all[low]) ? all[low] : NO_ENTITY;
  }

  emit(type: EventType, entity: Entity, amount = 0): void {
    const { x, y, z } = this.store(Position);
    const event = this.events.append();
    event.type = type;
    event.id = this.serialOf(entity);
    event.kind = this.kindOf(entity);
    event.x = x[entity];
    event.y = y[entity];
    event.z = z[entity];
    event.amount = amount;
  }
}
