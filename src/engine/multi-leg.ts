import { ArcadeError } from './errors.ts';
import { makeVersion, type Bot, type GameDefinition, type GameSpec, type Legs } from './game.ts';

/** For each later leg, a function that returns all its versions, or undefined until they are downloaded. */
export type LaterLegs = readonly (() => readonly GameDefinition[] | undefined)[];

interface MultiLegSpec extends Legs {
  readonly id: string;
  readonly first: GameDefinition;
  /** 1 if left out. */
  readonly rulesVersion?: number;
}

/**
 * A game whose run is a sequence of worlds. It starts as its first leg does, and each leg has its
 * own bot. Every leg has the stat `leg`, and each but the last calls `handOver`.
 */
export function defineMultiLegGame(multiLeg: MultiLegSpec): GameDefinition {
  const { id, first, later, carried, rulesVersion = 1 } = multiLeg;
  const spec: GameSpec = {
    ...first.spec,
    id,
    legs: { later, carried },
    createBot(seed, _rules, skill, seat): Bot {
      let current: { leg: number; bot: Bot } | undefined;
      return (state) => {
        const leg = Number(state.stats.leg);
        if (leg !== current?.leg) {
          const definition = leg === 1 ? first : rulesOfLeg(game, leg);
          current = { leg, bot: definition.createBot(seed, definition.rules, skill, seat) };
        }
        return current.bot(state);
      };
    },
  };
  const game = makeVersion(spec, rulesVersion);
  return game;
}

/** The rules of a game's leg, counted from 1. For a game with one world, leg 1 is the game itself. */
export function rulesOfLeg(definition: GameDefinition, number: number): GameDefinition {
  if (number === 1) return definition;
  const later = definition.legs?.later ?? [];
  if (!Object.hasOwn(later, number - 2)) {
    throw new ArcadeError(
      `The leg must be a whole number from 1 to ${later.length + 1}, not ${number}.`,
    );
  }
  const rules = later[number - 2]();
  if (rules) return rules;
  throw new ArcadeError(`Leg ${number} of ${definition.id} has not been downloaded yet.`);
}

/** The rules of every leg, in order. */
export function legsOf(definition: GameDefinition): GameDefinition[] {
  const later = definition.legs?.later ?? [];
  return [definition, ...later.map((_, i) => rulesOfLeg(definition, i + 2))];
}
