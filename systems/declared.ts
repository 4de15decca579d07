import { unknownName, type World } from '#engine';

/** Throws for a misspelt name in a system's table, which would otherwise never match. */
export function requireDeclared(
  { spec }: World,
  what: 'event' | 'kind',
  names: readonly string[],
): void {
  const declared = what === 'event' ? spec.events : Object.keys(spec.kinds);
  const unknown = names.find((name) => !declared.includes(name));
  if (unknown) throw unknownName(what, unknown, declared);
}
