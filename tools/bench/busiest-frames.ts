// The busiest second of two players with full builds, against that of rules version 1.
import { fileURLToPath } from 'node:url';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { liftoffArcade } from '#vite/index';
import { recorded } from '../support/replay-files.ts';
import { findBusiest, timeInTurn, withTimedReplays, type TimedReplay } from './frames.ts';
import { withFullBuilds } from './full-builds.ts';
import { judge, median, ratio, short, show } from './report.ts';

const GAMES = ['asteroids-overdrive', 'jump-overdrive', 'space-overdrive'];

/** Two experts play until their run is over, or as long as the run that theirs is held against. */
function replayOfPair(id: string, ticks: number): string {
  const definition = withFullBuilds(findGame(id, 2));
  const { run, world } = new Simulation(definition, { seed: 1, players: 2 });
  const bots = [0, 1].map((seat) => definition.createBot(1, definition.rules, 'expert', seat));
  while (world.status !== 'over' && world.tick < ticks) {
    const state = run.state();
    run.step(bots.map((bot) => bot(state)));
  }
  return run.replay();
}

async function compare(replays: TimedReplay[]): Promise<void> {
  const busiest: number[] = [];
  for (const replay of replays) busiest.push(await findBusiest(replay));
  const times = await timeInTurn(replays, busiest);
  GAMES.forEach((id, game) => {
    const [first, pair] = [2 * game, 2 * game + 1];
    show(`${id}: version 1, second ${busiest[first]}`, times[first], 'ms');
    show(`${id}: two, second ${busiest[pair]}`, times[pair], 'ms');
    console.log(`  ${id}: two / version 1 is ${short(ratio(times[pair], times[first]))}`);
  });
  const [first, pair] = [0, 1].map(
    (version) => times.filter((_, i) => i % 2 === version).sort((a, b) => median(b) - median(a))[0],
  );
  judge("The busiest of all / version 1's busiest", ratio(pair, first), { most: 1.5 });
}

export async function checkBusiestFrames(): Promise<void> {
  console.log('JavaScript time of a frame in the busiest second');
  const main = fileURLToPath(new URL('full-builds-site.ts', import.meta.url));
  const plugins = liftoffArcade({ main, title: 'Full builds', trimsPhaser: true });
  const texts = GAMES.flatMap((id) => {
    const { text, ticks } = recorded(`${id}-v1.json`);
    return [text, replayOfPair(id, ticks)];
  });
  await withTimedReplays(texts, compare, { configFile: false, plugins });
}
