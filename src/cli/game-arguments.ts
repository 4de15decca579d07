import {
  findIn,
  optionSpecsFor,
  parseOption,
  resolveRunOptions,
  SKILLS,
  unknownName,
  versionsIn,
} from '#engine';
import type { GameDefinition, Options, OptionSpec, OptionSpecs, Skill } from '#engine';
import { definitions, gameIds } from '#games/index';
import { readInteger, type Arguments, type Flag, type Flags, type Values } from './arguments.ts';
import { isModule, loadGame } from './custom-game.ts';
import { UsageError } from './usage-error.ts';

export const maxUint32 = 0xffff_ffff;

/** Every option that a game declares is a flag. */
const optionSpecs = new Map(definitions.flatMap((game) => Object.entries(optionSpecsFor(game))));

function ownersOf(option: string): string {
  const owners = definitions.filter((game) => option in optionSpecsFor(game)).map(({ id }) => id);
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
  options: { value: 'A=1,B=2', help: 'Any options of the game, such as those of your own' },
  skill: {
    value: 'S',
    help: `For an Overdrive game's bot: ${SKILLS.join(', ')} (default regular)`,
  },
  'rules-version': { value: 'N', help: "Version of the game's rules (default: the newest)" },
};

export async function readGame(
  { values, positionals: [id] }: Arguments,
  verb: string,
): Promise<{ definition: GameDefinition; options: Options & { seed: number } }> {
  const choices = [...gameIds, 'or the file of your own, such as game/manifest.ts'];
  if (id === undefined) throw new UsageError(`Name a game to ${verb}: ${choices.join(', ')}.`);
  const version = readInteger(values, 'rules-version', maxUint32);
  const versions = isModule(id)
    ? (await loadGame(id)).versions
    : versionsIn(definitions, id, choices);
  const definition = findIn(versions, versions[0].id, version);
  const seed = readInteger(values, 'seed', maxUint32) ?? 0;
  refuseForeignFlags(values, definition);
  const specs = optionSpecsFor(definition);
  const given = { ...readFlags(values, specs), ...readPairs(values, specs) };
  return { definition, options: { ...resolveRunOptions(definition, given), seed } };
}

export function readSkill(values: Values): Skill {
  const given = values.get('skill') ?? 'regular';
  const skill = SKILLS.find((known) => known === given);
  if (!skill) throw unknownName('skill', given, SKILLS);
  return skill;
}

function refuseForeignFlags(values: Values, definition: GameDefinition): void {
  const [{ id, rulesVersion }, options] = [definition, optionSpecsFor(definition)];
  const flag = [...optionSpecs.keys()].find((name) => values.has(name) && !(name in options));
  if (!flag) return;
  const owner = definitions.find((game) => game.id === id && flag in optionSpecsFor(game));
  throw new UsageError(
    owner
      ? `--${flag} is for rules version ${owner.rulesVersion} of ${id}, not version ${rulesVersion}.`
      : `--${flag} is for ${ownersOf(flag)}, not ${id}.`,
  );
}

function readFlags(values: Values, options: OptionSpecs): Options {
  const entries = Object.entries(options).flatMap(([name, spec]) => {
    // A choice is checked later, with the rest of the run's options.
    const flags = optionSpecs.has(name) ? values : new Map<string, string>();
    const given = 'min' in spec ? readInteger(flags, name, spec.max, spec.min) : flags.get(name);
    return given === undefined ? [] : [[name, given] as const];
  });
  return Object.fromEntries(entries);
}

function readPairs(values: Values, options: OptionSpecs): Options {
  const pairs = (values.get('options')?.split(',') ?? []).map((pair) => {
    const [name, text = ''] = pair.split('=');
    if (!Object.hasOwn(options, name)) throw unknownName('option', name, Object.keys(options));
    return [name, parseOption(name, options[name], text)] as const;
  });
  return Object.fromEntries(pairs);
}

/** Lowers `ticks` for a game with a `count` of bodies, so that bodies times ticks fits `bodyTicks`. */
export function affordableTicks(ticks: number, bodyTicks: number, { count }: Options): number {
  return count ? Math.min(ticks, Math.ceil(bodyTicks / Number(count))) : ticks;
}
