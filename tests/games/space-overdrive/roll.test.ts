import { describe, expect, test } from 'vitest';
import { Breakable } from '#components/overdrive';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import { arena } from './boss-fight.ts';
import {
  ahead,
  awaitArrival,
  crash,
  fly,
  HAZARDS,
  live,
  only,
  rules,
  sample,
  stats,
  truce,
  unarmed,
  waitFor,
  watch,
} from './setup.ts';

const ROLL = { alt: true };
const ROLL_TICKS = 24;
const READY_TICKS = 72;
const BOLTS = ['bolt', 'disc', 'sting', 'pellet', 'plasma'];

test.each([
  [0, 'deflected'],
  [ROLL_TICKS - 1, 'deflected'],
  [ROLL_TICKS, 'hit'],
])('it lasts 0.4 s: a bolt %i ticks after the press is %s', (ticks, outcome) => {
  const simulation = truce();
  steps(simulation.run, ticks, ROLL);
  const types = crash(simulation, 'bolt', ROLL).map(({ type }) => type);
  expect(types.filter((type) => type === 'hit' || type === 'deflected')).toEqual([outcome]);
});

test('mashing rolls every 1.2 s, and holding rolls once', () => {
  const { run } = truce();
  const log = Array.from({ length: 200 }, (_, i) => fly(run, 1, { alt: i % 2 === 0 })).flat();
  expect(only(log, 'rolled').map(({ tick }) => tick - 1)).toEqual([
    0,
    READY_TICKS,
    2 * READY_TICKS,
  ]);
  expect(only(fly(truce().run, 200, ROLL), 'rolled')).toHaveLength(1);
});

test.each([
  [rules.roll.earlyTicks - 1, 'rolled'],
  [rules.roll.earlyTicks + 1, 'notReady'],
])('a press %i ticks too soon ends in "%s"', (early, outcome) => {
  const { run } = truce();
  run.step(ROLL);
  steps(run, READY_TICKS - 1 - early);
  const types = [...fly(run, 1, ROLL), ...fly(run, 30)].map(({ type }) => type);
  expect(types.filter((type) => type !== 'charged' && type !== 'learned')).toEqual([outcome]);
});

test('it hurries the ship the way that it is steered, and only while it lasts', () => {
  const { run } = truce();
  run.edit(player(run).id, { x: rules.field.minX });
  steps(run, ROLL_TICKS, { ...ROLL, x: 1 });
  const rolling = player(run).vx;
  run.step({ x: 1 });
  expect(player(run).vx).toBeCloseTo(rules.ship.speed);
  expect(rolling).toBeCloseTo(rules.ship.speed * rules.roll.speedFactor);
  expect(rolling).toBeGreaterThan(player(run).vx);
});

describe('against each kind of hazard', () => {
  test('there are these bolts, and no others', () => {
    const marked = HAZARDS.filter((kind) => sample(kind).shooter !== undefined);
    expect(new Set(marked)).toEqual(new Set(BOLTS));
  });

  test.each(BOLTS)('it turns a %s, which would have hit', (kind) => {
    expect(only(crash(truce(), kind), 'hit')).toMatchObject([{ kind }]);
    const simulation = truce();
    expect(only(crash(simulation, kind, ROLL), 'deflected')).toMatchObject([{ kind }]);
    expect(ofKind(simulation.run, 'returnedBolt')).toHaveLength(1);
    steps(simulation.run, 60);
    expect(stats(simulation.run).hearts).toBe(3);
    expect(simulation.run.state().entities).toHaveLength(1);
  });

  test.each(HAZARDS.filter((kind) => !BOLTS.includes(kind)))(
    'it is no help against a %s',
    (kind) => {
      const log = crash(truce(), kind, ROLL);
      expect(only(log, 'rolled')).toHaveLength(1);
      expect(only(log, 'deflected')).toEqual([]);
      expect(only(log, 'hit')).toMatchObject([{ kind, amount: 1 }]);
    },
  );
});

test('it turns a bolt that would just have missed, and leaves one that is further off', () => {
  const simulation = truce();
  const reach = rules.ship.deflectRadius + sample('bolt').radius;
  const [near] = [reach - 0.1, -reach - 0.1].map((x) =>
    live(simulation, 'bolt', { x, z: -4, vz: 0.5 }),
  );
  expect(only(watch(simulation, 30, ROLL), 'deflected')).toMatchObject([{ id: near }]);
});

test.each([
  ['dart', 'bolt'],
  ['saucer', 'disc'],
  ['wasp', 'sting'],
  ['bulwark', 'pellet'],
])("a %s's %s goes back to it, past a nearer enemy", (kind, shot) => {
  const simulation = unarmed();
  const { run } = simulation;
  const shooter = ahead(run, kind, 20, 4, 2);
  simulation.editField(shooter, Breakable, 'health', 99);
  run.step();
  simulation.switchSystem('gunnery', false);
  const bystander = ahead(run, 'dart', 10, 2, 1);
  const [bolt] = ofKind(run, shot);
  awaitArrival(run, bolt.id, 8);
  // Pellets pass round the ship.
  const { x, y } = byId(run, bolt.id);
  if (kind === 'bulwark') run.edit(player(run).id, { x, y });
  const log = watch(simulation, 70, ROLL);
  const turned = only(log, 'deflected').length;
  expect(turned).toBeGreaterThan(0);
  expect(byId(run, shooter).health).toBe(99 - turned * rules.lock.strikes);
  expect(byId(run, bystander).health).toBe(sample('dart').health);
  expect(stats(run).hearts).toBe(3);
});

test("a boss's plasma goes back to the part that fired it", () => {
  const simulation = arena(1);
  const { run } = simulation;
  waitFor(run, () => ofKind(run, 'plasma').length > 0, 10);
  const [bolt] = ofKind(run, 'plasma');
  awaitArrival(run, bolt.id, 8);
  const struck = only(watch(simulation, 70, ROLL), 'struck');
  expect(new Set(struck.map(({ id }) => id))).toEqual(new Set([bolt.shooter]));
});

test('a bolt whose shooter has died is still turned, and harms nothing', () => {
  const simulation = unarmed();
  const { run } = simulation;
  const shooter = ahead(run, 'dart');
  run.step();
  const [bolt, ...others] = ofKind(run, 'bolt');
  for (const { id } of others) run.remove(id);
  awaitArrival(run, bolt.id, 8);
  run.remove(shooter);
  simulation.switchSystem('gunnery', false);
  const heir = ahead(run, 'dart');
  expect(only(watch(simulation, 70, ROLL), 'deflected')).toHaveLength(1);
  expect(byId(run, heir).health).toBe(sample('dart').health);
  expect(ofKind(run, 'returnedBolt')).toEqual([]);
});
