// Runs whose results are pinned, for Node and for browsers.
import { Hasher } from '#engine/hasher';
import { Random } from '#engine/random';
import { InputTape } from '#engine/replay/tape';
import { findGame } from '#games/index';
import { createRun, playReplay } from '#index';

const MARK_EVERY_TICKS = 300;
const EDITED_TICKS = 3000;

export function replayEnd(text) {
  const run = playReplay(text);
  const { tick, stats } = run.state();
  return { ticks: tick, score: stats.score, hash: run.hash() };
}

/** A trail sums up all that `state()` shows along a run. Hashes leave out ids and events. */
function follow(run) {
  const hasher = new Hasher();
  const marks = {};
  const sample = () => {
    const state = run.state();
    hasher.text(JSON.stringify(state)).text(run.hash());
    if (state.tick % MARK_EVERY_TICKS === 0) marks[state.tick] = hasher.digest();
    return state;
  };
  return { sample, end: () => ({ marks, whole: hasher.digest(), last: run.state() }) };
}

export function replayTrail(text) {
  const { game, rulesVersion, seed, options, inputs } = JSON.parse(text);
  const run = createRun(game, { ...options, seed, rulesVersion });
  const { sample, end } = follow(run);
  const tape = new InputTape(inputs);
  for (let input = tape.next(); input; input = tape.next()) {
    run.step(input);
    sample();
  }
  return end();
}

const words = (text) => text.split(' ');

/** `keep` holds off the end for most of the run. `reach` is how far from the player edits land. */
const EDITED = {
  asteroids: {
    kinds: words('asteroid portal shield player'),
    stats: { score: 5000, level: 6, danger: 90 },
    keep: { shielded: true },
    reach: 150,
    seed: 52,
  },
  jump: {
    kinds: words(
      'normalPlatform movingPlatform breakablePlatform vanishingPlatform spring floor player',
    ),
    stats: { score: 6000 },
    keep: {},
    reach: 90,
    seed: 42,
  },
  space: {
    kinds: words(
      'laser meteor alien alienBolt comet planet moon extraLife health shield rapidFire scoreMultiplier player',
    ),
    stats: { score: 25_000, level: 6, health: 100, shieldTicks: 90, multiplierTicks: 90 },
    keep: { lives: 3 },
    reach: 3,
    seed: 11,
  },
  swarm: {
    kinds: ['body'],
    stats: { score: 9 },
    keep: {},
    reach: 40,
    seed: 11,
    options: { count: 40 },
  },
};

/** A run that is spawned into, moved about, pruned and given new stats as its bot plays. */
export function editedTrail(game, seed = EDITED[game].seed) {
  const { kinds, stats, keep, reach, options } = EDITED[game];
  const rulesVersion = 1;
  const run = createRun(game, { ...options, seed, rulesVersion });
  const definition = findGame(game, rulesVersion);
  const bot = definition.createBot(seed, definition.rules);
  const random = new Random(seed, 'edits');
  const oneOf = (list) => list[random.below(list.length)];
  const near = ({ x, y }) => ({
    x: x + random.between(-reach, reach),
    y: y + random.between(-reach, reach),
  });
  let spawned = 0;
  const nextKind = () => kinds[spawned++ % kinds.length];
  const edits = [
    () => run.spawn(nextKind()),
    ([first]) => run.spawn(nextKind(), { ...near(first), z: 0 }),
    (all) => run.edit(oneOf(all).id, { ...near(all[0]), vx: random.between(-reach, reach) / 30 }),
    ([, ...others]) => others.length > 0 && run.remove(oneOf(others).id),
    () => {
      const [name, most] = oneOf(Object.entries(stats));
      // Halves too: a stat takes any finite number.
      run.editStats({ [name]: random.below(2 * most) / 2 });
    },
  ];

  const { sample, end } = follow(run);
  for (
    let state = sample();
    state.tick < EDITED_TICKS && state.status !== 'over';
    state = sample()
  ) {
    if (state.tick < 0.8 * EDITED_TICKS) run.editStats(keep);
    if (random.below(20) === 0) oneOf(edits)(state.entities);
    run.step(bot(sample()));
  }
  return end();
}
