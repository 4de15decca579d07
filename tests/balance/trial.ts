import { Shield } from '../../src/components/index.ts';
import { Perks } from '../../src/components/overdrive.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { findGame } from '../../src/games/index.ts';
import { judgeHit } from './fairness.ts';
import { subjects } from './games.ts';
import { playerNamed } from './players.ts';

export interface Trial {
  game: string;
  player: string;
  seed: number;
  /** Given from the start. */
  perk?: string;
  /** Starts there, and is kept alive for the game's `stallSeconds`. */
  stallsIn?: number;
  /** Whether to follow kinds, dead time and fairness too, which takes longer. */
  isWatched?: boolean;
}

export const LONGEST_TICKS = 15 * 60 * 60;
const LOOK_EVERY = 5;
const SNAPSHOT_EVERY = 120;
const OWN = /^(wingman|acorn|ink|laser|missile|returnedBolt)$/;

function isBusy(subject, state) {
  const [player, ...others] = state.entities;
  return others.some(
    (one) => !OWN.test(one.kind) && subject.isInView(one, state) && subject.isNear(one, player),
  );
}

/** The state as a bot gets it. Copying out the entities is the dearest part, so it waits until asked. */
function stateOf({ run, world }) {
  let entities;
  return {
    tick: world.tick,
    // A copy, as `world.stats` would show a bot the present when it looks back at this state.
    stats: { ...world.stats },
    get entities() {
      return (entities ??= run.state().entities);
    },
  };
}

export function play({ game, player, seed, perk, stallsIn, isWatched }: Trial) {
  const subject = subjects[game];
  const simulation = new Simulation(findGame(game), { seed });
  const { run, world } = simulation;
  if (perk) simulation.editField(world.serialOf(world.player), Perks, perk, 1);
  if (perk === 'shield') simulation.editField(world.serialOf(world.player), Shield, 'isUp', 1);
  if (stallsIn) run.editStats({ stage: stallsIn });
  const choose = playerNamed(player, game, seed);
  const [inputs, snapshots, hits, kills] = [[], [], [], []];
  const firstSeen: Record<string, number> = {};
  const radii = new Map();
  let [deadTicks, movedOnAt, paidWhileStalled] = [0, 0, 0];
  let hasMetBoss = false;

  while (
    world.status !== 'over' &&
    world.tick < (stallsIn ? 60 * subject.stallSeconds : LONGEST_TICKS)
  ) {
    if (stallsIn) run.editStats({ hearts: 3 });
    const state = stateOf(simulation);
    if (isWatched && world.tick % SNAPSHOT_EVERY === 0) snapshots.push(run.snapshot());
    if (isWatched && world.tick % LOOK_EVERY === 0) {
      for (const { id, kind, radius } of state.entities) {
        firstSeen[kind] ??= world.tick;
        radii.set(id, radius);
      }
      if (!isBusy(subject, state)) deadTicks += LOOK_EVERY;
    }
    inputs.push(choose(state));
    const [score, progress] = [world.stats.score, subject.progress(world)];
    run.step(inputs.at(-1));
    if (subject.progress(world) !== progress) movedOnAt = world.tick;
    if (world.stats.score > score)
      paidWhileStalled = Math.max(paidWhileStalled, world.tick - movedOnAt);
    for (let i = 0; i < world.events.count; i++) {
      const { type, id, kind, z } = world.events.at(i);
      if (type === 'hit') hits.push({ id, kind, tick: world.tick, stage: world.stats.stage });
      if (type === 'bossPhase') hasMetBoss = true;
      if (type === 'smashed' && isWatched && subject.widthOf)
        kills.push({ away: -z, pixels: subject.widthOf({ z, radius: radii.get(id) ?? 0 }) });
    }
  }
  const end = { ...world.stats, ticks: world.tick, isOver: world.status === 'over' };
  const judged = hits.map((hit) => {
    if (!isWatched) return hit;
    run.restore(snapshots[Math.max(0, Math.floor(hit.tick / SNAPSHOT_EVERY) - 2)]);
    return { ...hit, ...judgeHit(subject, simulation, inputs, hit) };
  });
  return { ...end, seed, hits: judged, kills, hasMetBoss, firstSeen, deadTicks, paidWhileStalled };
}

export type Outcome = ReturnType<typeof play>;
