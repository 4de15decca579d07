// What rules version 2 costs: its tick against version 1's, and the entities of its fullest builds.
import { Hearts } from '#components/overdrive';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { perksOf, setPerkLevel } from '#systems/overdrive/perk';
import { LazyState } from '../balance/lazy-state.ts';
import { recorded } from '../support/replay-files.ts';
import { judge, leastOverPasses } from './report.ts';

const OWN_GAMES = ['asteroids-overdrive', 'jump-overdrive', 'space-overdrive'];
const ROUNDS = 9;

/** Makes a function that plays a version's test replay, and gives each second's time in milliseconds. */
function timerOf(id: string, rulesVersion: number): () => number[] {
  const { inputs, options, seed } = recorded(`${id}-v${rulesVersion}.json`);
  return () => {
    const { run } = new Simulation(findGame(id, rulesVersion), { ...options, seed });
    return Array.from({ length: Math.floor(inputs.length / 60) }, (_, second) => {
      const began = performance.now();
      for (let tick = 60 * second; tick < 60 * (second + 1); tick++) run.step(inputs[tick]);
      return performance.now() - began;
    });
  };
}

function meanTickUs(rounds: number[][]): number {
  const least = leastOverPasses(rounds);
  return (1000 * least.reduce((sum, ms) => sum + ms)) / (60 * least.length);
}

export function compareVersions(): void {
  console.log('A tick of rules version 2, against version 1');
  for (const id of [...OWN_GAMES, 'voyage']) {
    const timers = [timerOf(id, 1), timerOf(id, 2)];
    const rounds = Array.from({ length: ROUNDS }, () => timers.map((time) => time()));
    const [first, second] = [0, 1].map((i) => meanTickUs(rounds.map((round) => round[i])));
    console.log(
      `  ${id}: ${first.toFixed(1)} us in version 1, ${second.toFixed(1)} us in version 2`,
    );
    judge(`${id}: version 2 / version 1`, second / first, { most: 1.5 });
  }
}

const HOUR_TICKS = 216_000;
/** The five perks that make the most loot and flames. Holding every perk breaks the most. */
const LITTERING_BUILD = ['prospector', 'bounty', 'booster', 'slim', 'blast'];

/** The most entities that a world holds in an hour of an expert whose hearts are refilled. */
function peakOfAnHour(id: string, build?: readonly string[]): { peak: number; capacity: number } {
  const simulation = new Simulation(findGame(id, 2), { heat: 10 });
  const { run, world, definition } = simulation;
  const bot = definition.createBot(0, definition.rules, 'expert');
  for (const perk of build ?? perksOf(world).map((one) => one.id)) {
    setPerkLevel(world, world.player, perk, 3);
  }
  // A win would end Space Game Overdrive, so its stages come round again instead.
  if (id === 'space-overdrive') simulation.switchSystem('victory', false);
  let peak = 0;
  while (world.tick < HOUR_TICKS) {
    world.store(Hearts).count[world.player] = 5;
    run.step(bot(LazyState.of(world, () => run.state().entities)));
    peak = Math.max(peak, world.entities.all.length);
  }
  return { peak, capacity: world.entities.capacity };
}

export function checkCapacity(): void {
  console.log('The most entities in an hour at heat 10, kept alive');
  for (const id of OWN_GAMES) {
    for (const build of [LITTERING_BUILD, undefined]) {
      const { peak, capacity } = peakOfAnHour(id, build);
      judge(`${id}: ${build ? 'five perks' : 'every perk'}`, peak, { most: capacity });
    }
  }
}
