import { expect, test } from 'vitest';
import { Collider, Wrapping } from '#components/index';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';

test('every kind of edit can be saved as JSON and made again, but not one that was undone', () => {
  const [first, second] = [0, 1].map(() => new Simulation(findGame('asteroids'), { seed: 7 }));
  const { run } = first;
  const fields = { x: 100, y: 100 };
  const [rock, other] = [run.spawn('asteroid', fields), run.spawn('portal')];
  fields.x = 999;
  run.step();
  run.edit(rock, { vx: 2 });
  run.remove(other);
  run.editStats({ level: 4 });
  first.editField(rock, Collider, 'radius', 5);
  first.setComponent(rock, Wrapping, true);
  first.switchSystem('movement', false);
  const kept = run.snapshot();
  run.editStats({ score: 1000 });
  run.restore(kept);
  run.step();

  for (const edit of JSON.parse(JSON.stringify(first.edits))) {
    while (second.world.tick < edit.tick) second.step();
    second.repeatEdit(edit);
  }
  second.step();
  expect(second.run.state()).toEqual(run.state());
  expect(second.world.has(second.world.find(rock), Wrapping)).toBe(true);
  expect(second.edits).toEqual(first.edits);
});
