import { expect, test } from 'vitest';
import { playAsPerson } from '#systems/overdrive/bot-skill';
import { quiet } from './setup.ts';

const ERRORS = { place: 10, velocity: 0.1 };

/** How far out it is, each time that it looks at a rocket flying right at 5. */
function misjudgements(skill) {
  const state = quiet().state();
  const rocket = { ...state.entities[0], vx: 5 };
  const errors = [];
  const decide = ({ state: { entities } }) => {
    errors.push(entities[0].x - rocket.x, entities[0].vx - rocket.vx);
    return {};
  };
  const bot = playAsPerson({ seed: 1, skill }, () => ERRORS, decide);
  for (let tick = 0; tick < 1000; tick++) bot({ ...state, tick, entities: [rocket] });
  return errors.slice(0, 300);
}

test('the novice misjudges by twice as much as the regular', () => {
  const regular = misjudgements('regular');
  const worst = Math.max(...regular.map(Math.abs));
  expect(worst).toBeGreaterThan(ERRORS.place / 2);
  expect(worst).toBeLessThanOrEqual(ERRORS.place);
  expect(misjudgements('novice')).toEqual(regular.map((error) => expect.closeTo(2 * error)));
});
