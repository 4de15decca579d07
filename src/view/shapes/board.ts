import { isRecord, Position, seconds, Simulation, unlessThrows } from '#engine';
import type { Area, GameDefinition, World } from '#engine';
import { outlinesOf } from './outlines.ts';

/** The part of a world that a game is played in. */
export interface Board {
  readonly minX: number;
  readonly minY: number;
  readonly width: number;
  readonly height: number;
  /** Whether y grows toward the top of the screen. */
  readonly isYUp: boolean;
}

/** The keys of a rules table under which a `{ width, height }` is the size of the board. */
const BOARD_NAMES = ['board', 'area', 'arena', 'field', 'court', 'view', 'screen', 'world'];
const SAMPLE_TICKS = seconds(10);
/** A measured board gets this share of its size as a margin on each side. */
const MARGIN = 0.06;

const boards = new WeakMap<GameDefinition, Board>();

/** The board that a game's rules or systems name. If they name none, the bot's play shows it. */
export function boardOf(definition: GameDefinition): Board {
  if (!boards.has(definition)) {
    const { minX, minY, maxX, maxY } = declaredArea(definition) ?? measuredArea(definition);
    const isYUp = unlessThrows(() => downLowersY(definition)) ?? false;
    boards.set(definition, { minX, minY, width: maxX - minX, height: maxY - minY, isYUp });
  }
  return boards.get(definition) as Board;
}

function declaredArea({ rules, schedule }: GameDefinition): Area | undefined {
  const table = rules as Record<string, unknown>;
  const named = [...BOARD_NAMES.map((name) => table[name]), table].map((size) =>
    isRecord(size) ? { minX: 0, minY: 0, maxX: size.width, maxY: size.height, ...size } : undefined,
  );
  const ofSystems = Object.values(schedule).flatMap((systems) => systems.map(({ area }) => area));
  return [...named, ...ofSystems, ...Object.values(table)].find(isFiniteArea);
}

function isFiniteArea(area: unknown): area is Area {
  if (!isRecord(area)) return false;
  const sizes = [Number(area.maxX) - Number(area.minX), Number(area.maxY) - Number(area.minY)];
  return sizes.every((size) => Number.isFinite(size) && size > 0);
}

/** Lets the bot play, and calls `look` on every tick. A game that throws is sampled that far. */
export function sample(
  definition: GameDefinition,
  ticks: number,
  look: (world: World) => void,
): void {
  unlessThrows(() => {
    const simulation = new Simulation(definition);
    const bot = definition.createBot(0, definition.rules);
    while (simulation.world.tick <= ticks && simulation.world.status === 'playing') {
      look(simulation.world);
      simulation.step(bot(simulation.run.state()));
    }
  });
}

/** Holds the place where each entity appears, and everywhere that the player goes. */
function measuredArea(definition: GameDefinition): Area {
  const area = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  const seen = new Set<number>();
  sample(definition, SAMPLE_TICKS, (world) => {
    const { x, y } = world.store(Position);
    for (const entity of world.entities.all) {
      if (entity !== world.player && seen.has(world.serialOf(entity))) continue;
      seen.add(world.serialOf(entity));
      const [{ width, height } = { width: 1, height: 1 }] = outlinesOf(world, entity);
      area.minX = Math.min(area.minX, x[entity] - width / 2);
      area.maxX = Math.max(area.maxX, x[entity] + width / 2);
      area.minY = Math.min(area.minY, y[entity] - height / 2);
      area.maxY = Math.max(area.maxY, y[entity] + height / 2);
    }
  });
  if (!isFiniteArea(area)) return { minX: 0, minY: 0, maxX: 800, maxY: 600 };
  // Neither side is left under half of the other, as when everything began in one row.
  const [width, height] = [area.maxX - area.minX, area.maxY - area.minY];
  const marginX = Math.max(MARGIN * width, (height / 2 - width) / 2);
  const marginY = Math.max(MARGIN * height, (width / 2 - height) / 2);
  return {
    minX: area.minX - marginX,
    maxX: area.maxX + marginX,
    minY: area.minY - marginY,
    maxY: area.maxY + marginY,
  };
}

/** Whether holding down leaves the player at a lower y than holding up does. */
function downLowersY(definition: GameDefinition): boolean {
  const [afterDown, afterUp] = [1, -1].map((y) => {
    const simulation = new Simulation(definition);
    for (let tick = 0; tick < 3; tick++) simulation.step({ y });
    const { world } = simulation;
    return world.store(Position).y[world.player];
  });
  return afterDown < afterUp;
}
