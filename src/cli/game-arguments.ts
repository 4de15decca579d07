import { unknownName } from '../engine/errors.ts';
import { SKILLS, type GameDefinition, type Skill } from '../engine/game.ts';
import type { Options, OptionSpec } from '../engine/options.ts';
import { definitions, findGame, gameIds } from '../games/index.ts';
import { readInteger, type Arguments, type Flag, type Flags, type Values } from './arguments.ts';
import { UsageError } from './usage-error.ts';

export const maxUint32 = 0xffff_ffff;

/** Every option that a game declares is a flag. */
const optionSpecs = new Map(definitions.flatMap(({ options }) => Object.entries(options)));

function ownersOf(option: string): string {
  const owners = definitions.filter(({ options }) => option in options).map(({ id }) => id);
  return [...new Set(owners)].join(', ');
}

function flagFor(name: string, spec: OptionSpec): Flag {
  const range = 'choices' in spec ? spec.choices.join(', ') : `${spec.min} to ${spec.max}`;
  const value = 'choices' in spec ? name[0].toUpperCase() : 'N';
  return { value, help: `For ${ownersOf(name)}: ${range} (default ${spec.initial ?? 'none'})` };
}

export const gameFlags: Flags = {
  seed: { value: 'N', help: 'Seed of the run (default 0)' },
  ...Object.fromEntries([...optionSpecs].map(([name, spec]) => [name, flagFor(name, spec)])),
  skill: {
    value: 'S',
    help: `For an Overdrive game's bot: ${SKILLS.join(', ')} (default regular)`,
  },
  'rules-version': { value: 'N', help: "Version of the game's rules (default: the newest)" },
};

export function readGame(
  { values, positionals: [id] }: Arguments,
  verb: string,
): { definition: GameDefinition; options: Options & { seed: number } } {
  if (id === undefined) throw new UsageError(`Name a game to ${verb}: ${gameIds.join(', ')}.`);
  const definition = findGame(id, readInteger(values, 'rules-version', maxUint32));
  const seed = readInteger(values, 'seed', maxUint32) ?? 0;
  return { definition, options: { ...readOptions(values, definition), seed } };
}

export function readSkill(values: Values): Skill {
  const given = values.get('skill') ?? 'regular';
  const skill = SKILLS.find((known) => known === given);
  if (!skill) throw unknownName('skill', given, SKILLS);
  return skill;
}

function readOptions(values: Values, { id, options }: GameDefinition): Options {
  const foreign = [...optionSpecs.keys()].find((name) => values.has(name) && !(name in options));
  if (foreign) throw new UsageError(`--${foreign} is for ${ownersOf(foreign)}, not ${id}.`);
  const entries = Object.entries(options).flatMap(([name, spec]) => {
    // The simulation checks a word, and names it in its error.
    const given = 'min' in spec ? readInteger(values, name, spec.max, spec.min) : values.get(name);
    const value = given ?? spec.initial;
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

/** A default tick count, cut so that a crowd of any size makes about `bodyTicks` of work. */
export function affordableTicks(ticks: number, bodyTicks: number, { count }: Options): number {
  return count ? Math.min(ticks, Math.ceil(bodyTicks / Number(count))) : ticks;
}
