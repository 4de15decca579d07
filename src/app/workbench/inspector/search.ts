import { describeQueries, describeTerms } from '#engine';
import { matchedBy, nameEntity, type NamedEntity } from '#profiler/past/matches';
import { HistoryReplayer } from '#profiler/past/history-replayer';
import type { Session } from '../../session.ts';

export interface SearchResult {
  readonly entities: readonly NamedEntity[];
  /** Says how the search text was understood. Empty if there was none. */
  readonly caption: string;
  /** Whether to list a kind that has no entities, so that its spawn button shows. */
  showsKind(this: void, kind: string): boolean;
}

/** Finds the entities that a named system matched, or else searches kind and component names. */
export function createSearch({ simulation, timeline }: Session): (text: string) => SearchResult {
  const { world, runner } = simulation;
  let replayer: HistoryReplayer | undefined;
  let cached: { key: string; found: SearchResult } | undefined;

  function findMatchedBy(name: string, query: string): SearchResult {
    if (!query) return { entities: [], caption: `${name} has no query.`, showsKind: () => false };
    const key = `${name} ${timeline.tick} ${timeline.revision}`;
    if (cached?.key === key) return cached.found;
    const entities = matchedBy((replayer ??= new HistoryReplayer(timeline)), name);
    const outcome = entities ? `matched ${entities.length}` : 'did not run';
    const caption = `${name} queries ${query}, and ${outcome} on tick ${timeline.tick}.`;
    cached = { key, found: { entities: entities ?? [], caption, showsKind: () => false } };
    return cached.found;
  }

  return (typed) => {
    const text = typed.trim();
    const system = runner.entries.find((entry) => entry.system.name === text)?.system;
    if (system) return findMatchedBy(text, describeQueries(system));
    const isMatch = (name: string): boolean => name.toLowerCase().includes(text.toLowerCase());
    const components = world.stores.components.filter(({ name }) => isMatch(name));
    const entities = [...world.entities.bookkeeping, ...world.entities.all]
      .filter((one) => isMatch(world.kindOf(one)) || components.some((it) => world.has(one, it)))
      .map((one) => nameEntity(world, one));
    const orWith = components.length > 0 ? `, or with ${describeTerms(components)}` : '';
    const caption = text && `${entities.length} of such a kind${orWith}.`;
    return { entities, showsKind: isMatch, caption };
  };
}
