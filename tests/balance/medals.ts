// Prints the medians that the Classic games' medals are set from.
import { SKILLS } from '../../src/engine/game.ts';
import { HOLD_TICKS, PLAIN_ERRORS, playAsPerson } from '../../src/games/overdrive/person.ts';
import { createBot, createRun } from '../../src/index.ts';

const SEEDS = Number(process.argv[2] ?? 100);
const SPACE_ERRORS = { place: 0.25, velocity: 0.12 };

/**
 * A Classic game has one bot, which is released. This gives it the eyes and fingers of an Overdrive
 * bot. It works out where things are from what it saw a moment ago, and as it did the steering, it
 * is only half as far out about itself.
 */
function personAt(game, seed, skill) {
  const bot = createBot(game, seed);
  const errors = game === 'space' ? SPACE_ERRORS : PLAIN_ERRORS;
  let [seen, held] = [undefined, {}];
  const look = playAsPerson(
    seed,
    skill,
    () => errors,
    ({ state }) => ((seen = state), {}),
  );
  return (state) => {
    look(state);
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

function medianOf(game, options, skill, stat) {
  const results = Array.from({ length: SEEDS }, (_, seed) => {
    const [run, person] = [createRun(game, { ...options, seed }), personAt(game, seed, skill)];
    let state = run.state();
    for (; state.status !== 'over' && state.tick < 54_000; state = run.state())
      run.step(person(state));
    return Number(state.stats[stat]);
  }).sort((a, b) => a - b);
  return (results[(SEEDS - 1) >> 1] + results[SEEDS >> 1]) / 2;
}

const boards = [
  ...['easy', 'medium', 'hard'].map((difficulty) => ['asteroids', 'level', { difficulty }]),
  ['jump', 'score', {}],
  ['space', 'score', {}],
] as [string, string, object][];

for (const [game, stat, options] of boards) {
  const medians = SKILLS.map((skill) => `${skill} ${medianOf(game, options, skill, stat)}`);
  console.log(`${[game, ...Object.values(options)].join(' ')}, ${stat}: ${medians.join(', ')}`);
}
