import { isRecord, unknownName } from './errors.ts';
import { makeVersion, type GameSpec, type GameDefinition } from './game.ts';
import { PHASES, type Schedule } from './schedule.ts';
import type { Stat } from './stats.ts';
import type { System } from './system.ts';
import type { World } from './world.ts';

interface Appended<Item> {
  readonly appended: readonly Item[];
}

/** In a version's `rules`, adds to the end of a list, such as the perks. */
export function append<Item>(...items: Item[]): Appended<Item> {
  return { appended: items };
}

type Patch<T> = T extends readonly (infer Item)[]
  ? T | Appended<Item>
  : T extends (...parameters: never[]) => unknown
    ? T
    : { readonly [Key in keyof T]?: Patch<T[Key]> };

/** A new system, and the name of the one that it runs just before or just after. */
export type AddedSystem<W> = { readonly system: System<W> } & (
  | { readonly before: string }
  | { readonly after: string }
);

/** What a new version changes. Rules, kinds, stats, events, options and buttons are merged in. */
export interface Changes<W extends World = World> extends Partial<
  Omit<GameSpec<W>, 'id' | 'rules' | 'stats' | 'schedule'>
> {
  readonly rules?: Patch<W['rules']>;
  readonly stats?: Readonly<Record<string, Stat>>;
  readonly systems?: readonly AddedSystem<W>[];
  /** Makes any other change to the schedule. `inherited` is built with the new version's rules. */
  schedule?(this: void, inherited: Schedule<W>, rules: W['rules']): Schedule<W>;
}

/** Makes the next rules version by applying the changes to a copy of `earlier`. */
export function deriveGame<W extends World>(
  earlier: GameDefinition<W>,
  { systems = [], schedule = (inherited) => inherited, ...changes }: Changes<W>,
): GameDefinition<W> {
  const base = earlier.spec;
  const spec: GameSpec<W> = {
    ...base,
    ...changes,
    rules: patched(base.rules, changes.rules),
    kinds: { ...base.kinds, ...changes.kinds },
    stats: { ...base.stats, ...changes.stats },
    events: [...base.events, ...(changes.events ?? [])],
    options: { ...base.options, ...changes.options },
    buttons: { ...base.buttons, ...changes.buttons },
    schedule: (rules) => schedule(systems.reduce(withSystem, base.schedule(rules)), rules),
  };
  return makeVersion(spec, earlier.rulesVersion + 1);
}

/** Applies several sets of changes, which together make the next rules version. */
export function deriveGameFromParts<W extends World>(
  earlier: GameDefinition<W>,
  parts: readonly Changes<W>[],
): GameDefinition<W> {
  const { spec } = parts.reduce((game, part) => deriveGame(game, part), earlier);
  return makeVersion(spec, earlier.rulesVersion + 1);
}

function withSystem<W>(schedule: Schedule<W>, added: AddedSystem<W>): Schedule<W> {
  const neighbour = 'before' in added ? added.before : added.after;
  for (const phase of PHASES) {
    const systems = schedule[phase] ?? [];
    const index = systems.findIndex(({ name }) => name === neighbour);
    if (index < 0) continue;
    const place = 'before' in added ? index : index + 1;
    return { ...schedule, [phase]: systems.toSpliced(place, 0, added.system) };
  }
  const names = PHASES.flatMap((phase) => schedule[phase] ?? []).map(({ name }) => name);
  throw unknownName('system', neighbour, names);
}

function patched<T>(base: T, patch: unknown): T {
  if (isRecord(patch) && Array.isArray(patch.appended))
    return [...(base as unknown[]), ...patch.appended] as T;
  if (!isRecord(base) || !isRecord(patch)) return (patch ?? base) as T;
  const changed = Object.keys(patch).map((key) => [key, patched(base[key], patch[key])]);
  return { ...base, ...Object.fromEntries(changed) } as T;
}
