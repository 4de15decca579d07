import { Hint } from '#components/overdrive';
import { NEVER } from '#engine/component';
import type { GameDefinition } from '#engine/game';
import { defineQuery } from '#engine/query';
import { Simulation } from '#engine/simulation';
import type { World } from '#engine/world';
import type { Input, Motion, Run } from '#index';
import { overdriveRules } from '#systems/overdrive/rules';
import { byId, player, steps } from './runs.ts';

// Staging and watching a run of any Overdrive game.

/** 0.7 s: how long a hazard shows before it can hit. */
export const SHOWN_TICKS = 42;

/** The ids of the perks of rules version 1. */
export const PERKS = overdriveRules.perks.map(({ id }) => id);

export interface Setting {
  seed?: number;
  stage?: number;
  off?: string[];
}

/** A run at tick 0, with the named systems switched off. */
export function begin(definition: GameDefinition, { seed = 0, stage = 1, off = [] }: Setting = {}) {
  const simulation = new Simulation(definition, { seed });
  simulation.run.editStats({ stage });
  for (const name of off) simulation.switchSystem(name, false);
  return simulation;
}

export const stats = (run: Run) => run.state().stats;
export const only = (events, type: string) => events.filter((event) => event.type === type);
export const isThreat = (entity) => entity.harmlessFor !== undefined;
export const threats = (run: Run) => run.state().entities.filter(isThreat);
export const bossOf = (run: Run) => run.state().entities.find(({ phase }) => phase !== undefined);

/** The weak points that can be struck now. Whatever else breaks has been open since tick 0. */
export function openPoints(run: Run) {
  const { tick, entities } = run.state();
  return entities.filter(({ opensAt = NEVER }) => Number(opensAt) > 0 && Number(opensAt) <= tick);
}

/** Hints are bookkeeping, which `state()` leaves out, so this reads them as the view does. */
export const hintsShown = (world: World) =>
  world
    .query(defineQuery(Hint))
    .filter((hint) => world.tick >= world.store(Hint).showsFrom[hint])
    .map((hint) => world.kindOf(hint));

/** Steps, and returns the events, each with its tick. */
export function fly(run: Run, ticks: number, input?: Input) {
  const log = [];
  for (let i = 0; i < ticks; i++) {
    run.step(input);
    const { tick, events } = run.state();
    log.push(...events.map((event) => ({ ...event, tick })));
  }
  return log;
}

/** Steps to the next event of this type, and returns it. */
export function until(run: Run, type: string, limit = 1800) {
  for (let i = 0; i < limit; i++) {
    const [event] = only(fly(run, 1), type);
    if (event) return event;
  }
  throw new Error(`No "${type}" came in ${limit} ticks.`);
}

/** Steps until something holds. A broken rule must fail a test, and not hang it. */
export function waitFor(run: Run, holds: () => unknown, stride = 1) {
  for (let ticks = 0; !holds(); ticks += stride) {
    if (ticks > 3600) throw new Error(`This never held: ${String(holds)}`);
    steps(run, stride);
  }
}

/** Spawns a thing at rest, this far from the player. */
export function put(run: Run, kind: string, dx = 0, dy = 0, fields: Motion = {}) {
  const { x, y } = player(run);
  return run.spawn(kind, { x: x + dx, y: y + dy, vx: 0, vy: 0, ...fields });
}

/** Moves a thing to this far from the player. */
export function bring(run: Run, id: number, dx = 0, dy = 0) {
  const { x, y } = player(run);
  run.edit(id, { x: x + dx, y: y + dy, vx: 0, vy: 0 });
}

/** Threats that have waited in a corner until they can harm. Returns their ids. */
export function armed(run: Run, kind: string, count = 1) {
  const ids = Array.from({ length: count }, () => run.spawn(kind, { x: 30, y: 30 }));
  steps(run, Number(byId(run, ids[0]).harmlessFor));
  return ids;
}

/** Puts an armed threat on the player for one tick. */
export function ram(run: Run, id: number) {
  bring(run, id);
  return fly(run, 1);
}
