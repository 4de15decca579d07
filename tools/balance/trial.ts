import { Shield } from '#components/index';
import { legsOf, Simulation, type Input, type Options, type Snapshot } from '#engine';
import { findGame } from '#games/index';
import { heldEvolutions } from '#systems/overdrive/evolution';
import { grantPerk, heldPerks, perkLevel, perksOf } from '#systems/overdrive/perk';
import type { StageDeck } from '#systems/overdrive/stage-deck';
import { isFall, judgeHit, type Fairness, type Hit } from './fairness.ts';
import { traitsAt, traitsByGame, type Milestones } from './games.ts';
import { LazyState } from './lazy-state.ts';
import { hasActed } from './perk-acts.ts';
import { filtered, playerNamed } from './players.ts';
import { Watcher, type Sightings } from './watcher.ts';

export interface Trial {
  game: string;
  /** With none, the newest. */
  rulesVersion?: number;
  player: string;
  /** Who has the second seat, in a run for two. */
  partner?: string;
  seed: number;
  options?: Options;
  /** Given from the start. */
  perk?: string;
  /** Whether the player passes over that perk's gates, so that it stays at level 1. */
  neverRaises?: boolean;
  /** Starts there, and is kept alive for the game's `stallSeconds`. */
  stallsIn?: number;
  /** Whether to fill in `Sightings` and judge each hit's fairness, which takes longer. */
  isWatched?: boolean;
}

/** It has the run's last stats too. */
export interface Outcome extends Milestones, Sightings {
  seed: number;
  ticks: number;
  score: number;
  stage: number;
  won?: boolean;
  route?: number;
  isOver: boolean;
  /** Judged only in a watched trial. */
  hits: (Hit & Partial<Fairness>)[];
  /** The most ticks without progress after which points were still scored. */
  paidWhileStalled: number;
  /** The tick of each pick. */
  pickedAt: number[];
  /** The level of each perk held at the end. */
  build: Record<string, number>;
  evolutions: string[];
  /** In how many ticks the trial's `perk` acted. */
  acts: number;
}

const LONGEST_TICKS = 15 * 60 * 60;
const SNAPSHOT_EVERY = 120;

function start({ game, rulesVersion, seed, options, partner, perk, stallsIn }: Trial): Simulation {
  const simulation = new Simulation(findGame(game, rulesVersion), {
    ...options,
    seed,
    players: partner ? 2 : 1,
  });
  const { run, world, definition } = simulation;
  const given = perksOf(world).find(({ id }) => id === perk);
  if (given) grantPerk(world, world.player, given);
  // Version 1's Shield rises only as its gate is taken.
  if (perk === 'shield') simulation.editField(world.serialOf(world.player), Shield, 'hitsLeft', 1);
  if (stallsIn && definition.legs) {
    const firstStages = legsOf(definition).map(({ rules }) => (rules as StageDeck).firstStage);
    run.editStats({ leg: 1 + firstStages.findLastIndex((first) => first <= stallsIn) });
  }
  if (stallsIn) run.editStats({ stage: stallsIn });
  return simulation;
}

export function play(trial: Trial): Outcome {
  const { game, player, partner, seed, perk, stallsIn, isWatched } = trial;
  const simulation = start(trial);
  const { run } = simulation;
  const players = (partner ? [player, partner] : [player]).map((name, seat) =>
    playerNamed(name, simulation.definition, seed, seat),
  );
  if (trial.neverRaises)
    players[0] = filtered(players[0], (entities) => entities.filter((one) => one.perk !== perk));
  const lastTick = stallsIn ? 60 * traitsByGame[game].stallSeconds : LONGEST_TICKS;
  const watcher = new Watcher();
  const inputs: Input[][] = [];
  const snapshots: Snapshot[] = [];
  const hits: Hit[] = [];
  const pickedAt: number[] = [];
  const scoresByLeg: number[] = [];
  let { world } = simulation;
  let [movedOnAt, paidWhileStalled, acts] = [0, 0, 0];
  let hasMetBoss = false;
  while (world.status !== 'over' && world.tick < lastTick) {
    if (stallsIn) run.editStats({ hearts: 3 });
    const state = LazyState.of(world, () => run.state().entities);
    const traits = traitsAt(game, state.stats);
    if (isWatched && world.tick % SNAPSHOT_EVERY === 0) snapshots.push(run.snapshot());
    if (isWatched) watcher.beforeTick(world, state, traits);
    inputs.push(players.map((choose) => choose(state)));
    const [score, progress] = stallsIn ? [world.stats.score, traits.progress(world)] : [];
    run.step(inputs.at(-1));
    const isNewLeg = world !== simulation.world;
    if (isNewLeg) scoresByLeg.push(world.stats.score);
    ({ world } = simulation);
    const { tick, events } = world;
    if (score !== undefined) {
      if (isNewLeg || traits.progress(world) !== progress) movedOnAt = tick;
      if (world.stats.score > score)
        paidWhileStalled = Math.max(paidWhileStalled, tick - movedOnAt);
    }
    if (perk && hasActed(world, perk)) acts++;
    if (events.count === 0) continue;
    for (const { id, kind, seat = 0 } of events.of('hit')) {
      hits.push({
        id,
        kind,
        seat,
        tick,
        stage: Number(world.stats.stage),
        leg: simulation.legNumber,
      });
    }
    if (events.has('perkTaken')) pickedAt.push(tick);
    hasMetBoss ||= events.has('bossPhase');
    if (isWatched) watcher.afterTick(world, traits);
  }
  scoresByLeg.push(world.stats.score);
  const levelOf = (id: string): number => perkLevel(world, world.player, id);
  const end = {
    ...world.stats,
    stage: Number(world.stats.stage),
    ticks: world.tick,
    isOver: world.status === 'over',
    build: Object.fromEntries(heldPerks(world, world.player).map(({ id }) => [id, levelOf(id)])),
    evolutions: heldEvolutions(world, world.player).map(({ id }) => id),
    legScores: scoresByLeg.map((score, i) => score - (scoresByLeg[i - 1] ?? 0)),
  };
  const judged = hits.map((hit) => {
    // By the rules, a partner who climbs on can leave a fox with no way up, so its falls are not judged.
    if (!isWatched || (partner && isFall(hit))) return hit;
    run.restore(snapshots[Math.max(0, Math.floor(hit.tick / SNAPSHOT_EVERY) - 2)]);
    return { ...hit, ...judgeHit(traitsAt(game, hit), simulation, inputs, hit) };
  });
  return {
    ...end,
    ...watcher.seen,
    seed,
    hits: judged,
    hasMetBoss,
    paidWhileStalled,
    pickedAt,
    acts,
  };
}
