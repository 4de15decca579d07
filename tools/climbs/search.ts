import { Arena, Builder, Progress } from '#games/jump-overdrive/sim/components';
import { Stage } from '#components/overdrive';
import type { GameEvent } from '#engine/events';
import { deriveGame } from '#engine/derive';
import { defineGame, type GameDefinition } from '#engine/game';
import type { Run } from '#engine/run';
import type { EntityState } from '#engine/state';
import type { World } from '#engine/world';
import { Random } from '#engine/random';
import { Simulation } from '#engine/simulation';
import { defineSystem } from '#engine/system';
import { EntityForecast } from '#games/jump-overdrive/sim/bot/forecast';
import { tuning, type JumpPlacement } from '#games/jump-overdrive/sim/rules';
import { layOut } from '#games/jump-overdrive/sim/tower/layout';
import { jumpOverdriveV2 } from '#games/jump-overdrive/sim/v2/game';
import { wrappedDistance } from '#systems/platformer/wrapped-distance';
import type { Climb } from './climbs.ts';

const { view, player, platform, grip, iceGrip, progress } = tuning;
/** The y of the row that a climb starts on: far above all that a new run holds. */
const START_Y = -10_000;
const HARMS = ['hit', 'shieldLost', 'sank'];
const HOLD_TICKS = 5;
const LONGEST_HOP_TICKS = 170;
/** A search can get lost among hops that are all doomed, so it starts over in another order. */
const [ATTEMPTS, HOPS_IN_AN_ATTEMPT] = [40, 150];
/** Hops on end that gain nothing, to let something pass. */
const MOST_WAITS = 3;
/** A hop makes for its target, but for one swerve: a key that is held between two of its ticks. */
const SWERVES = [
  [0, 0],
  [0, 10],
  [0, 20],
  [0, 35],
  [0, 50],
  [15, 35],
  [30, 50],
  [45, 60],
].flatMap(([from, to]) => (to > 0 ? [0, -1, 1] : [0]).map((x) => ({ x, from, to })));

interface Attempt {
  goalY: number;
  /** Shuffles the order of the search. The first attempt has none. */
  random: Random | undefined;
  hopsLeft: number;
}

/** No item helps, no gate gives a perk, nothing comes by the clock, and an arena is just its rows. */
function withoutHelp({ spec }: GameDefinition): GameDefinition {
  const inert =
    'spring trampoline shoes propeller jetpack shield gate ufo kraken lightning meteor'.split(' ');
  const opening = defineSystem({
    name: 'opening',
    query: [Arena],
    run: (world, arenas) => arenas.forEach((one) => world.detach(one, Arena)),
  });
  return defineGame({
    ...spec,
    kinds: { ...spec.kinds, ...Object.fromEntries(inert.map((kind) => [kind, () => {}])) },
    schedule(rules) {
      const schedule = spec.schedule(rules);
      return { ...schedule, cleanup: [...(schedule.cleanup ?? []), opening] };
    },
  });
}

const LAWN: JumpPlacement = { chunk: 'lawn', gap: 45, shift: 0, isMirrored: false };
let layout: JumpPlacement[];
let stageIds: string[];
const game = withoutHelp(
  deriveGame(jumpOverdriveV2, {
    rules: { dealChunks: () => layout, stageOrder: [() => stageIds], repeatedStages: 1 },
  }),
);
let run: Run;
let world: World;

const heightOf = (placement: JumpPlacement): number =>
  layOut(jumpOverdriveV2.rules, placement).at(-1)?.rise ?? 0;

const isFooting = ({ kind }: EntityState): boolean =>
  kind.endsWith('Platform') && kind !== 'breakablePlatform';

/** Steers for where the target will be when the fox comes down to it. */
function keyToward(id: number): number {
  const [fox, ...others] = run.state().entities;
  const target = others.find((one) => one.id === id) ?? fox;
  const drop = target.y - (platform.height + player.height) / 2 - fox.y;
  const gravity = Number(fox.gravity);
  const ticks = (Math.sqrt(Math.max(0, fox.vy ** 2 + 2 * gravity * drop)) - fox.vy) / gravity;
  const goal = new EntityForecast(target, world.tick).xAt(ticks);
  const { acceleration, friction } = fox.slipping ? iceGrip : grip;
  const braking = (fox.vx * Math.abs(fox.vx)) / (2 * friction + acceleration) + 2 * fox.vx;
  const coasting = Math.sign(fox.vx) * Math.min(Math.abs(braking), Math.abs(fox.vx * ticks));
  const error =
    wrappedDistance(goal - fox.x, view.width) - Math.min(ticks, 15) * Number(fox.wind) - coasting;
  return Math.abs(error) < 9 ? 0 : Math.sign(error);
}

/** Returns the event of its next bounce, or nothing if it came to harm. */
function hop(target: EntityState, swerve: (typeof SWERVES)[number]): GameEvent | undefined {
  let x = 0;
  for (let tick = 0; tick < LONGEST_HOP_TICKS; tick++) {
    if (tick % HOLD_TICKS === 0)
      x = tick >= swerve.from && tick < swerve.to ? swerve.x : keyToward(target.id);
    run.step({ x, fire: true });
    if (HARMS.some((harm) => world.events.has(harm))) return undefined;
    if (!world.events.has('bounced') && !world.events.has('stomped')) continue;
    return run.state().events.find(({ type }) => type === 'bounced' || type === 'stomped');
  }
  return undefined;
}

function climbFrom(y: number, waits: number, attempt: Attempt): boolean {
  const [fox, ...others] = run.state().entities;
  const reach = fox.vy ** 2 / (2 * Number(fox.gravity)) + platform.height;
  const targets = others
    .filter((one) => isFooting(one) && one.y > y - reach && one.y < y + 150)
    .sort((a, b) => a.y - b.y);
  if (targets.length === 0) return false;
  const here = run.snapshot();
  const first = attempt.random?.below(SWERVES.length) ?? 0;
  if (attempt.random?.below(3) === 0) targets.push(...targets.splice(0, 1));
  for (const target of targets) {
    for (const swerve of [...SWERVES.slice(first), ...SWERVES.slice(0, first)]) {
      if (attempt.hopsLeft-- <= 0) return false;
      run.restore(here);
      const landed = hop(target, swerve);
      if (!landed) continue;
      if (landed.type === 'bounced' && landed.y <= attempt.goalY + 1) return true;
      const waited = landed.y < y - 1 ? Math.max(0, waits - 1) : waits + 1;
      if (waited <= MOST_WAITS && climbFrom(landed.y, waited, attempt)) return true;
    }
  }
  return false;
}

/** Whether keys alone get up it unharmed, from every platform that it can start on. */
export function hasWayUp(climb: Climb, clock: number): boolean {
  const { stageId, stage, below, above, isJoin } = climb;
  stageIds = [stageId];
  // A world keeps the chunk that it laid last, so each layout gets a world of its own.
  layout = [LAWN, LAWN, below, above, above];
  ({ run, world } = new Simulation(game, { seed: 1 }));
  run.editStats({ stage });
  run.step();
  const rows = layOut(jumpOverdriveV2.rules, below);
  const baseY = START_Y + heightOf(below);
  const y = START_Y - (platform.height + player.height) / 2;
  world.attach(world.holderOf(Builder), Builder, {
    stage,
    slot: layout.indexOf(below),
    row: rows.length - 1,
    baseY,
    nextY: START_Y,
  });
  world.attach(world.player, Progress, {
    bestY: y,
    bestLandingY: y,
    stallsAt: progress.patienceTicks,
  });
  // The wind is at some point of its round.
  world.store(Stage).clock[world.holderOf(Stage)] = clock;
  world.place(world.player, { y: y - 100, vy: 0 });
  run.editStats({ cameraY: START_Y - 600 });
  run.step();
  run.step();

  const built = run.snapshot();
  const goalY = START_Y - (isJoin ? 2 * above.gap : heightOf(above));
  const starts = run.state().entities.filter((one) => isFooting(one) && one.y === START_Y);
  if (starts.length === 0) throw new Error(`The top row of ${below.chunk} has no platform.`);
  return starts.every(({ x }) =>
    Array.from({ length: ATTEMPTS }).some((_, nth) => {
      run.restore(built);
      world.place(world.player, { x, y, vx: 0, vy: -platform.bounce });
      const random = nth > 0 ? new Random(nth, 'swerves') : undefined;
      return climbFrom(START_Y, 0, { goalY, random, hopsLeft: HOPS_IN_AN_ATTEMPT });
    }),
  );
}
