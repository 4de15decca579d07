import { ArcadeError, quote, requireObject, unknownName } from './errors.ts';

/** The values of a run's options, by name. */
export type Options = Readonly<Record<string, string | number>>;

/**
 * An option is one of a few words, or an integer in a range. An option with no `initial` is called
 * a twist: it is off unless given, and the daily run uses the next of its choices each day. In a run
 * for two, each seat has its own value of an option that is `perSeat`.
 */
export type OptionSpec = { readonly perSeat?: boolean } & (
  | { readonly choices: readonly string[]; readonly initial?: string }
  | { readonly min: number; readonly max: number; readonly initial: number }
);

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** The type of `world.options`: a number for a range, and otherwise one of the choices. */
export type OptionsOf<Specs extends OptionSpecs> = {
  readonly [Name in keyof Specs]: Specs[Name] extends {
    readonly choices: readonly (infer Choice)[];
  }
    ? Choice & string
    : number;
};

export const SEED: OptionSpec = { min: 0, max: 0xffff_ffff, initial: 0 };

/** Whether the option is one that a player chooses in Settings. */
export function isSetting(
  spec: OptionSpec,
): spec is { readonly choices: readonly string[]; readonly initial: string } {
  return 'choices' in spec && spec.initial !== undefined;
}

export function checkOption(name: string, spec: OptionSpec, value: unknown): string | number {
  if ('choices' in spec) {
    if (typeof value === 'string' && spec.choices.includes(value)) return value;
    throw unknownName(name, value, spec.choices);
  }
  const { min, max } = spec;
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    // Adding 0 turns -0 into 0.
    return value + 0;
  }
  throw new ArcadeError(
    `The ${name} must be a whole number from ${min} to ${max}, not ${quote(value)}.`,
  );
}

/** Reads an option that arrived as text, as in a URL. */
export function parseOption(name: string, spec: OptionSpec, text: string): string | number {
  return checkOption(name, spec, 'min' in spec && /^\d{1,15}$/.test(text) ? Number(text) : text);
}

/** The options, checked, with the defaults filled in. */
export function resolveOptions(specs: OptionSpecs, given: unknown): Options {
  requireObject('The options', given);
  const resolved: Record<string, string | number> = {};
  for (const [name, { initial }] of Object.entries(specs)) {
    if (initial !== undefined) resolved[name] = initial;
  }
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(specs, name)) throw unknownName('option', name, Object.keys(specs));
    resolved[name] = checkOption(name, specs[name], value);
  }
  return resolved;
}
