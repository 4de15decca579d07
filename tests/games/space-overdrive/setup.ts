import { Breakable, Gate, Stage, Threat } from '#components/overdrive';
import { Random } from '#engine/random';
import type { Simulation } from '#engine/simulation';
import { codeOf } from '#engine/string-codes';
import { findGame } from '#games/index';
import type {
  SpaceOverdriveRules,
  SpaceOverdriveWorld,
  SpaceWave,
} from '#games/space-overdrive/sim/rules';
import { stageIdAt } from '#systems/overdrive/stage-deck';
import type { Input, Run } from '#index';
import { laneScale } from '#games/space-overdrive/sim/systems/lanes';
import { begin, fly, isThreat, only, type Setting } from '../../support/overdrive.ts';
import { byId, player, steps } from '../../support/runs.ts';

export * from '../../support/overdrive.ts';
export { laneScale };

export const GAME = 'space-overdrive';
export const definition = findGame(GAME, 1);
export const rules = definition.rules as SpaceOverdriveRules;
export const { armaments, bounties } = rules;
export const STAGES = [1, 2, 3];
export const HOLD = { fire: true };

/** It is `stages` that looks up a stage's id, and many tests switch that off. */
export function simulate(setting?: Setting) {
  const simulation = begin(definition, setting);
  const { world } = simulation;
  const id = stageIdAt(world, world.stats.stage);
  simulation.editField(world.serialOf(world.holderOf(Stage)), Stage, 'id', codeOf(id));
  return simulation;
}

/** Empty space, which holds only what a test puts in it. */
export const empty = (...off: string[]) => simulate({ off: ['stages', ...off] });

/** Empty space, and a ship whose gun is silent. */
export const unarmed = (...off: string[]) => empty('gun', ...off);

/** Empty space where neither the gun nor any enemy fires. */
export const truce = (...off: string[]) => unarmed('gunnery', ...off);

/** A stage as its table has it, round a ship that fires nothing, can't be hit and takes no gate. */
export const spectate = (stage: number, seed = 0) =>
  simulate({ seed, stage, off: ['gun', 'gunnery', 'hearts', 'gates'] });

const sampler = truce().run;

/** An entity of this kind, as it is when it has just been made. */
export const sample = (kind: string) => byId(sampler, sampler.spawn(kind));

/** Every kind that can take a heart. A boss's hull has no shape. */
export const HAZARDS = Object.keys(definition.kinds).filter((kind) => {
  const one = sample(kind);
  return isThreat(one) && (one.radius ?? one.halfWidth) !== undefined;
});

export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const idsOf = (list) => list.map(({ id }) => id);
export const amountsOf = (log, type: string) => only(log, type).map(({ amount }) => amount);
export const moveShip = (run: Run, { x, y }) => run.edit(player(run).id, { x, y });

/** Where a thing that flies straight will cross the ship's plane. */
export const crossing = ({ x, y, z, vx, vy, vz }) => ({
  x: x - (vx * z) / vz,
  y: y - (vy * z) / vz,
});

/** Where the ship has this in its sights, or the nearest that it can get to that. */
export function laneOf({ x, y, z }) {
  const { maxX, maxY } = rules.field;
  const within = (value: number, most: number) => Math.min(most, Math.max(-most, value));
  return { x: within(x / laneScale(z), maxX), y: within(y / laneScale(z), maxY) };
}

/** Places spread evenly over the field, its corners among them. */
export function grid(columns: number, rows: number) {
  const { maxX, maxY } = rules.field;
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: maxX * ((2 * (i % columns)) / (columns - 1) - 1),
    y: maxY * ((2 * Math.floor(i / columns)) / (rows - 1) - 1),
  }));
}

/** Spawns a thing `depth` ahead, in the sights of a ship at `x` and `y`. */
export const ahead = (run: Run, kind: string, depth = 20, x = 0, y = 0) =>
  run.spawn(kind, { x: x * laneScale(-depth), y: y * laneScale(-depth), z: -depth });

/** A dart that takes this many strikes. It holds still and, in a truce, does nothing. */
export function dummy(simulation: Simulation, health: number, depth = 20, x = 0, y = 0) {
  const id = ahead(simulation.run, 'dart', depth, x, y);
  simulation.editField(id, Breakable, 'health', health);
  return id;
}

/** Spawns a hazard that has already been in view for long enough to harm. */
export function live(simulation: Simulation, kind: string, fields = {}) {
  const id = simulation.run.spawn(kind, fields);
  simulation.editField(id, Threat, 'harmlessFor', 0);
  return id;
}

/** Puts a live hazard on the ship for one tick, and returns that tick's events. */
export function crash(simulation: Simulation, kind = 'meteor', input?: Input) {
  const { x, y } = player(simulation.run);
  live(simulation, kind, { x, y, z: 0 });
  return fly(simulation.run, 1, input);
}

/** Puts pickups on the ship, and returns the events of the tick on which it takes them. */
export function collect(run: Run, kind: string, count = 1) {
  const { x, y } = player(run);
  for (let i = 0; i < count; i++) run.spawn(kind, { x, y, z: 0 });
  return fly(run, 1);
}

/** Strikes a thing with a laser for the last of its health, and returns that tick's events. */
export function shootDown(simulation: Simulation, id: number) {
  const { x, y, z } = byId(simulation.run, id);
  simulation.editField(id, Breakable, 'health', 1);
  simulation.run.spawn('laser', { x, y, z });
  return fly(simulation.run, 1);
}

/** Flies through a gate that shows this perk. */
export function take(simulation: Simulation, perk: string) {
  const { x, y } = player(simulation.run);
  const gate = simulation.run.spawn('gate', { x, y, z: 0 });
  simulation.editField(gate, Gate, 'perk', codeOf(perk));
  simulation.run.step();
  return simulation;
}

/** Begins the stage, and moves its clock on to this many seconds. */
export function skipTo(simulation: Simulation, time: number) {
  const { run, world } = simulation;
  const before = idsOf(run.state().entities);
  run.step();
  for (const { id } of run.state().entities) if (!before.includes(id)) run.remove(id);
  simulation.editField(world.serialOf(world.holderOf(Stage)), Stage, 'clock', 60 * time);
  return simulation;
}

/** Plays one wave of a stage's table, and returns what it made. A number seeds its draws. */
export function send({ run, world }: Simulation, wave: SpaceWave, draws: number | Random, nth = 0) {
  const newest = run.state().entities.at(-1).id;
  wave(
    world as SpaceOverdriveWorld,
    typeof draws === 'number' ? new Random(draws, 'wave') : draws,
    nth,
  );
  world.entities.flush();
  return run.state().entities.filter(({ id }) => id > newest);
}

/** As `fly`, but quick enough for a whole stage, as it reads nothing but the events. */
export function watch({ run, world }: Simulation, ticks: number, input?: Input) {
  const log = [];
  for (let i = 0; i < ticks && world.status !== 'over'; i++) {
    run.step(input);
    log.push(...world.events.copy().map((event) => ({ ...event, tick: world.tick })));
  }
  return log;
}

/** Steps up to the next event of this type, and returns all events. */
export function watchUntil(simulation: Simulation, type: string, input?: Input, limit = 1800) {
  const log = [];
  for (let i = 0; i < limit; i++) {
    log.push(...watch(simulation, 1, input));
    if (simulation.world.events.has(type)) return log;
  }
  throw new Error(`No "${type}" came in ${limit} ticks.`);
}

/** Steps until the thing will be level with the ship within this many ticks. */
export function awaitArrival(run: Run, id: number, ticks: number) {
  for (let i = 0; i < 600; i++) {
    const { z, vz, launchAt } = byId(run, id);
    if (launchAt === undefined && z + vz * ticks >= 0) return;
    steps(run, 1);
  }
  throw new Error(`The ${byId(run, id).kind} never came.`);
}
