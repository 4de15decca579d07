import { describe, expect, test } from 'vitest';
import { createBot, type RunState } from '#index';
import { holdsOf, watchBot } from '../../support/bots.ts';
import { GAME, rules } from './setup.ts';

const SKILLS = ['novice', 'regular', 'expert'] as const;
const TICKS = 2700;
const plays = Object.fromEntries(SKILLS.map((skill) => [skill, watchBot(GAME, 2, skill, TICKS)]));

describe.each(SKILLS)('the %s', (skill) => {
  const { states, inputs } = plays[skill];

  test('presses keys only, and climbs', () => {
    expect(new Set(inputs.flatMap(({ x, y }) => [x, y]))).toEqual(new Set([-1, 0, 1]));
    expect(states.at(-1).stats.cameraY).toBeLessThan(-2000);
  });

  test('holds a direction at least 5 ticks', () => {
    const holds = holdsOf(inputs);
    expect(holds.length).toBeGreaterThan(10);
    expect(Math.min(...holds)).toBeGreaterThanOrEqual(5);
  });

  test('does the same again from copies of the states alone', () => {
    const bot = createBot(GAME, 2, skill);
    const copies = JSON.parse(JSON.stringify(states.slice(0, 250)));
    expect(copies.map((state) => bot(state))).toEqual(inputs.slice(0, 250));
  });
});

/** What appeared above the view, as it was made. Loot, clouds and redrawn platforms appear in it. */
function built(states: RunState[]) {
  let newest = 0;
  return states.flatMap(({ entities, stats }) => {
    const fresh = entities.filter(({ id }) => id > newest);
    newest = Math.max(newest, entities.at(-1).id);
    return fresh
      .filter(
        ({ kind, y }) =>
          y < Number(stats.cameraY) - rules.buildAheadPixels / 3 && kind !== 'meteor',
      )
      .map(({ kind, x, y, vx, radius, perk }) => ({ kind, x, y, vx, radius, perk }));
  });
}

test('two different bots on one seed meet the same tower, and another seed is another', () => {
  expect(plays.novice.inputs).not.toEqual(plays.expert.inputs);
  const [novice, expert] = [built(plays.novice.states), built(plays.expert.states)];
  const common = Math.min(novice.length, expert.length);
  expect(novice.slice(0, common)).toEqual(expert.slice(0, common));
  expect(novice.slice(0, common).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['grub', 'gate']),
  );
  const other = built(watchBot(GAME, 3, 'expert', 400).states);
  expect(other).not.toEqual(expert.slice(0, other.length));
});
