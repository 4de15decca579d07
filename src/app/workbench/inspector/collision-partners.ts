import { Collider, isShape } from '#components/shapes';
import { Simulation, type Component, type Entity, type World } from '#engine';

/** One kind's collision bits: the group that it is in, and the groups that it hits. */
interface CollisionFilter {
  readonly kind: string;
  readonly group: number;
  readonly hits: number;
}

export const isCollidable = (component: Component): boolean =>
  component === Collider || isShape(component);

/** Works out, from collision groups alone, which kinds a shape could ever touch. */
export class CollisionPartners {
  private readonly world: World;
  /** The collision filters of each kind, read from one entity that its prefab made. */
  private readonly prefabFilters: CollisionFilter[];
  private filters: CollisionFilter[] = [];
  /** Every component that the game's prefabs use. */
  readonly components: readonly Component[];

  constructor({ definition, legNumber, leg, world }: Simulation) {
    this.world = world;
    // Number options are set to their minimum, because one entity of each kind is enough.
    const smallestOptions = Object.entries(definition.options).map(([name, spec]) => [
      name,
      'min' in spec ? spec.min : world.options[name],
    ]);
    const sample = new Simulation(definition, Object.fromEntries(smallestOptions) as object);
    if (legNumber > 1) sample.run.editStats({ leg: legNumber });
    const samples = sample.world;
    for (const kind of Object.keys(leg.kinds)) samples.spawn(kind);
    this.components = samples.stores.components;
    this.prefabFilters = filtersIn(samples);
    this.update();
  }

  /** Adds the filters that living entities have now, which a system or an edit may have changed. */
  update(): void {
    this.filters = [...this.prefabFilters, ...filtersIn(this.world)];
  }

  kindsTouchedBy(entity: Entity, shape: Component): string[] {
    const { group, hits } = this.world.store(shape);
    const touched = this.filters.filter(
      (other) => other.hits & group[entity] || hits[entity] & other.group,
    );
    return [...new Set(touched.map(({ kind }) => kind))];
  }
}

/** The collision filters of the world's entities, without duplicates. */
function filtersIn(world: World): CollisionFilter[] {
  const filters: CollisionFilter[] = [];
  for (const shape of world.stores.components.filter(isCollidable)) {
    const store = world.store(shape);
    for (const entity of world.entities.all) {
      if (!world.has(entity, shape)) continue;
      const [kind, group, hits] = [world.kindOf(entity), store.group[entity], store.hits[entity]];
      if (filters.some((one) => one.kind === kind && one.group === group && one.hits === hits))
        continue;
      filters.push({ kind, group, hits });
    }
  }
  return filters;
}
