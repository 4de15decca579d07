import type { Perk } from '../../../src/components/overdrive.ts';
import { Simulation } from '../../../src/engine/simulation.ts';
import type { BeltRules } from '../../../src/games/asteroids-overdrive/rules.ts';
import { findGame } from '../../../src/games/index.ts';
import type { Input, Motion, Run } from '../../../src/index.ts';
import { byId, player, steps } from '../../support/runs.ts';

export const GAME = 'asteroids-overdrive';
export const definition = findGame(GAME, 1);
export const rules = definition.rules as BeltRules;
export const MIDDLE = { x: rules.board.maxX / 2, y: rules.board.maxY / 2 };
/** 0.7 s: how long a hazard shows before it can hit. */
export const SHOWN_TICKS = 42;

/** A run at tick 0, with the named systems switched off. */
export function simulate({ seed = 0, stage = 1, off = [] as string[] } = {}) {
  const simulation = new Simulation(definition, { seed });
  simulation.run.editStats({ stage });
  for (const name of off) simulation.switchSystem(name, false);
  return simulation;
}

/** An empty board, which holds only what a test puts on it. */
export const quiet = (...off: string[]) => simulate({ off: ['stages', ...off] }).run;

/** A stage as its table has it, round a rocket that can't be hit and takes no portal. */
export const spectate = (stage: number, seed = 0) =>
  simulate({ seed, stage, off: ['hearts', 'gates'] }).run;

export const stats = (run: Run) => run.state().stats;
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const only = (events, type: string) => events.filter((event) => event.type === type);
export const isThreat = (entity) => entity.harmlessFor !== undefined;
export const threats = (run: Run) => run.state().entities.filter(isThreat);
export const isInView = ({ x, y, radius = 0 }) =>
  x > -radius && x < rules.board.maxX + radius && y > -radius && y < rules.board.maxY + radius;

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

/** Less than anything takes to reach the board, so `arrivals` sees it before the player can act. */
export const GLANCE_TICKS = 10;

/** Steps, and returns each new entity as it was first seen. */
export function arrivals(run: Run, ticks: number, input?: (tick: number) => Input) {
  const found = [];
  let newest = run.state().entities.at(-1).id;
  for (let i = 1; i <= ticks; i++) {
    run.step(input?.(i));
    if (i % GLANCE_TICKS !== 0) continue;
    const { tick, entities } = run.state();
    for (const entity of entities) if (entity.id > newest) found.push({ ...entity, tick });
    newest = Math.max(newest, entities.at(-1).id);
  }
  return found;
}

/** Spawns a thing at rest, this far from the rocket. */
export function put(run: Run, kind: string, dx = 0, dy = 0, fields: Motion = {}) {
  const { x, y } = player(run);
  return run.spawn(kind, { x: x + dx, y: y + dy, vx: 0, vy: 0, ...fields });
}

/** Moves a thing to this far from the rocket. */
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

/** Puts an armed threat on the rocket for one tick. */
export function ram(run: Run, id: number) {
  bring(run, id);
  return fly(run, 1);
}

/** Passes an armed threat close by for one tick, and takes it away. */
export function graze(run: Run, id: number) {
  bring(run, id, 0, byId(run, id).radius + rules.rocket.halfSize + 15);
  const events = fly(run, 1);
  if (byId(run, id)) run.remove(id);
  return events;
}

/** One press, and the 0.2 s that the dash lasts. */
export const dash = (run: Run, input: Input = {}) => [
  ...fly(run, 1, { ...input, fire: true }),
  ...fly(run, 11),
];

/** Flies through a portal that shows this perk, and stays in the same stage. */
export function take(run: Run, perk: Perk) {
  const { stage } = stats(run);
  // A spawned portal shows a perk of its stage's offer, so some stage has the one that is wanted.
  for (let offer = 1; offer < 500; offer++) {
    run.editStats({ stage: offer });
    const id = put(run, 'portal');
    run.editStats({ stage });
    if (byId(run, id).perk === perk) {
      until(run, 'perkTaken');
      run.editStats({ stage });
      return run;
    }
    run.remove(id);
  }
  throw new Error(`No stage offers ${perk}.`);
}

/** An empty board, and a rocket that has taken these perks. */
export const fitted = (...perks: Perk[]): Run => perks.reduce(take, quiet());
