// Prints the medians that the medals of the Classic games and the Voyage's twists are set from.
import { SKILLS, type Bot, type Skill } from '#engine/game';
import type { Input } from '#engine/input';
import type { RunState } from '#engine/state';
import { HOLD_TICKS, PLAIN_ERRORS, playAsPerson } from '#systems/overdrive/bot-skill';
import { TWISTS } from '#games/voyage/sim/options';
import { createBot, createRun, type Stats } from '#index';
import { median } from '../support/median.ts';

const BOARDS: Record<string, [game: string, stat: string, options: object][]> = {
  classic: [
    ['asteroids', 'level', { difficulty: 'easy' }],
    ['asteroids', 'level', { difficulty: 'medium' }],
    ['asteroids', 'level', { difficulty: 'hard' }],
    ['jump', 'score', {}],
    ['space', 'score', {}],
  ],
  twists: TWISTS.map((twist) => ['voyage', 'score', { twist }]),
};
const [part, seeds] = [process.argv[2], Number(process.argv[3] ?? 100)];
if (!Object.hasOwn(BOARDS, part) || !(Number.isInteger(seeds) && seeds > 0)) {
  console.error('Usage: npm run medals -- classic|twists [SEEDS]');
  process.exit(2);
}

const MOST_TICKS = 54_000;
const SPACE_ERRORS = { place: 0.25, velocity: 0.12 };

/**
 * A Classic game has one bot, which is released. This gives it the delays and errors of an Overdrive
 * bot. It works out where things are from what it saw a moment ago, and as it did the steering, it
 * is only half as far out about itself.
 */
function personAt(game: string, seed: number, skill: Skill): Bot {
  const bot = createBot(game, seed);
  const errors = game === 'space' ? SPACE_ERRORS : PLAIN_ERRORS;
  let seen: RunState | undefined;
  let held: Input = {};
  const perceive = playAsPerson(
    { seed, skill },
    () => errors,
    ({ state }) => ((seen = state), {}),
  );
  return (state) => {
    perceive(state);
    const ago = state.tick - (seen ?? state).tick;
    const [guess, ...others] = (seen ?? state).entities.map((one) => ({
      ...one,
      x: one.x + one.vx * ago,
      y: one.y + one.vy * ago,
      z: one.z + one.vz * ago,
    }));
    const [player] = state.entities;
    const self = { ...player, x: (player.x + guess.x) / 2 };
    // A hop's height is not steered.
    if (game !== 'jump') self.y = (player.y + guess.y) / 2;
    const { x = 0, y = 0, fire } = bot({ ...state, entities: [self, ...others] });
    if (state.tick % HOLD_TICKS === 0) held = { x: Math.round(x), y: Math.round(y) };
    return { ...held, fire };
  };
}

function play(game: string, options: object, skill: Skill, seed: number): Stats {
  const run = createRun(game, { ...options, seed });
  const player = game === 'voyage' ? createBot(game, seed, skill) : personAt(game, seed, skill);
  let state = run.state();
  for (; state.status !== 'over' && state.tick < MOST_TICKS; state = run.state())
    run.step(player(state));
  return state.stats;
}

for (const [game, stat, options] of BOARDS[part]) {
  const figures = SKILLS.map((skill) => {
    const all = Array.from({ length: seeds }, (_, seed) => play(game, options, skill, seed));
    const wins = game === 'voyage' ? ` (${all.filter(({ won }) => won).length} won)` : '';
    return `${skill} ${median(all.map((stats) => Number(stats[stat])))}${wins}`;
  });
  console.log(`${[game, ...Object.values(options)].join(' ')}, ${stat}: ${figures.join(', ')}`);
}
