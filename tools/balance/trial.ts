import { Shield } from '#components/index';
import { setPerkLevel } from '#systems/overdrive/perk';
import { standsStill } from '#engine/legs';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import type { RunState } from '#engine/state';
import type { Snapshot } from '#engine/run';
import type { Input } from '#engine/input';
import { judgeHit, type Fairness, type Hit } from './fairness.ts';
import { traitsAt, traitsByGame, type Milestones, type GameTraits } from './games.ts';
import { LazyState } from './lazy-state.ts';
import { playerNamed } from './players.ts';

export interface Trial {
  game: string;
  /** With none, the newest. */
  rulesVersion?: number;
  player: string;
  seed: number;
  /** Given from the start. */
  perk?: string;
  /** Starts there, and is kept alive for the game's `stallSeconds`. */
  stallsIn?: number;
  /** Whether to follow kinds, dead time and fairness too, which takes longer. */
  isWatched?: boolean;
}

/** It has the run's last stats too. */
export interface Outcome extends Milestones {
  seed: number;
  ticks: number;
  score: number;
  stage: number;
  won?: boolean;
  isOver: boolean;
  /** Judged only in a watched trial. */
  hits: (Hit & Partial<Fairness>)[];
  /** How far away each smashed target was, and how wide it was drawn. */
  kills: { away: number; pixels: number }[];
  /** The tick on which each kind was first there. */
  firstSeen: Record<string, number>;
  /** Ticks with nothing near to dodge, take or shoot. */
  deadTicks: number;
  /** The most ticks without progress after which points were still scored. */
  paidWhileStalled: number;
}

const LONGEST_TICKS = 15 * 60 * 60;
const SAMPLE_EVERY = 5;
const SNAPSHOT_EVERY = 120;
const PLAYERS_OWN = /^(wingman|acorn|ink|laser|missile|returnedBolt)$/;

function isBusy(traits: GameTraits, state: RunState): boolean {
  const [player, ...others] = state.entities;
  return others.some(
    (one) =>
      !PLAYERS_OWN.test(one.kind) && traits.isInView(one, state) && traits.isNear(one, player),
  );
}

export function play(trial: Trial): Outcome {
  const { game, rulesVersion, player, seed, perk, stallsIn, isWatched } = trial;
  const { route, stallSeconds } = traitsByGame[game];
  const simulation = new Simulation(findGame(game, rulesVersion), { seed });
  const { run } = simulation;
  let { world } = simulation;
  if (perk) setPerkLevel(world, world.player, perk, 1);
  if (perk === 'shield') simulation.editField(world.serialOf(world.player), Shield, 'hitsLeft', 1);
  if (stallsIn && route)
    run.editStats({ leg: 1 + route.findLastIndex(({ firstStage }) => firstStage <= stallsIn) });
  if (stallsIn) run.editStats({ stage: stallsIn });
  ({ world } = simulation);
  const choose = playerNamed(player, simulation.definition, seed);
  const inputs: Input[] = [];
  const snapshots: Snapshot[] = [];
  const hits: Hit[] = [];
  const kills: Outcome['kills'] = [];
  const scoresByLeg: number[] = [];
  const firstSeen: Record<string, number> = {};
  const radii = new Map<number, number | undefined>();
  let [deadTicks, movedOnAt, paidWhileStalled] = [0, 0, 0];
  let hasMetBoss = false;

  while (world.status !== 'over' && world.tick < (stallsIn ? 60 * stallSeconds : LONGEST_TICKS)) {
    if (stallsIn) run.editStats({ hearts: 3 });
    const state = LazyState.of(world, () => run.state().entities);
    const traits = traitsAt(game, state.stats);
    if (isWatched && world.tick % SNAPSHOT_EVERY === 0) snapshots.push(run.snapshot());
    if (isWatched && world.tick % SAMPLE_EVERY === 0) {
      for (const { id, kind, radius } of state.entities) {
        firstSeen[kind] ??= world.tick;
        radii.set(id, radius);
      }
      const isHandingOver = route && standsStill(world, world.tick);
      if (isHandingOver || !isBusy(traits, state)) deadTicks += SAMPLE_EVERY;
    }
    inputs.push(choose(state));
    const [score, progress] = [world.stats.score, traits.progress(world)];
    run.step(inputs.at(-1));
    const isNewLeg = world !== simulation.world;
    ({ world } = simulation);
    scoresByLeg[simulation.legNumber - 1] = world.stats.score;
    if (isNewLeg || traits.progress(world) !== progress) movedOnAt = world.tick;
    if (world.stats.score > score)
      paidWhileStalled = Math.max(paidWhileStalled, world.tick - movedOnAt);
    for (let i = 0; i < world.events.count; i++) {
      const { type, id, kind, z } = world.events.at(i);
      if (type === 'hit')
        hits.push({
          id,
          kind,
          tick: world.tick,
          stage: Number(world.stats.stage),
          leg: simulation.legNumber,
        });
      if (type === 'bossPhase') hasMetBoss = true;
      if (type === 'smashed' && isWatched && traits.widthOf)
        kills.push({ away: -z, pixels: traits.widthOf({ z, radius: radii.get(id) ?? 0 }) });
    }
  }
  const end = {
    ...world.stats,
    stage: Number(world.stats.stage),
    ticks: world.tick,
    isOver: world.status === 'over',
  };
  const judged = hits.map((hit) => {
    if (!isWatched) return hit;
    run.restore(snapshots[Math.max(0, Math.floor(hit.tick / SNAPSHOT_EVERY) - 2)]);
    return { ...hit, ...judgeHit(traitsAt(game, hit), simulation, inputs, hit) };
  });
  const legScores = scoresByLeg.map((score, i) => score - (scoresByLeg[i - 1] ?? 0));
  return {
    ...end,
    seed,
    legScores,
    hits: judged,
    kills,
    hasMetBoss,
    firstSeen,
    deadTicks,
    paidWhileStalled,
  };
}
