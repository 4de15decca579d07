import { Gate, WeakPoint } from '#components/overdrive';
import { codeOf, defineQuery, Simulation } from '#engine';
import { findGame } from '#games/index';
import { setPerkLevel } from '#systems/overdrive/perk';
import { fly, until } from './overdrive.ts';
import { player } from './runs.ts';

// Staging a run of rules version 2.

export const OWN_GAMES = ['asteroids-overdrive', 'jump-overdrive', 'space-overdrive'];
export const BUILD_GAMES = [...OWN_GAMES, 'voyage'];

export const numbers = (count: number) => Array.from({ length: count }, (_, i) => i);

/** A run at tick 0 whose player holds these perks, by level. `off` names systems to switch off. */
export function startV2(game: string, { perks = {}, off = [], ...options } = {}) {
  const simulation = new Simulation(findGame(game, 2), options);
  const { world } = simulation;
  for (const [id, level] of Object.entries(perks)) setPerkLevel(world, world.player, id, level);
  for (const name of off) simulation.switchSystem(name, false);
  return simulation;
}

/** The ids of the perks that would be offered now. */
export const offerOf = ({ world }: Simulation, index = 0) =>
  world.rules.offers.deal(world, world.player, index).map(({ id }) => id);

/** Takes a perk from a gate that is put on the player, and returns the events of two ticks. */
export function takePerk(simulation: Simulation, id: string) {
  const { run, world } = simulation;
  const { x, y } = player(run);
  const gate = run.spawn('portal' in world.spec.kinds ? 'portal' : 'gate', { x, y, z: 0, vz: 0 });
  simulation.editField(gate, Gate, 'perk', codeOf(id));
  simulation.editField(gate, Gate, 'opensAt', 0);
  return fly(run, 2);
}

/** The player's `build`, as levels by id. */
export const buildOf = ({ run }: Simulation) =>
  Object.fromEntries(
    [...String(player(run).build).matchAll(/(\w+):(\d)/g)].map(([, id, n]) => [id, Number(n)]),
  );

/** Takes away the weak points of the boss that is there, and plays on until it is down. */
export function beatBoss(simulation: Simulation) {
  const { run, world } = simulation;
  for (const point of world.query(defineQuery(WeakPoint)).slice()) {
    simulation.setComponent(world.serialOf(point), WeakPoint, false);
  }
  return until(run, 'bossDown');
}
