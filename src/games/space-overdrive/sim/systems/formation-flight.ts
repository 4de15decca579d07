import { Lifetime } from '#components/index';
import {
  clamp,
  codeOf,
  cosTurns,
  length,
  perSecond,
  Position,
  seconds,
  sinTurns,
  stringOf,
  Velocity,
} from '#engine';
import type { Entity, Random, World } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { attackRate } from '../bolts.ts';
import { FormationMember, Gunnery, Squadron } from '../components.ts';
import { randomSign } from '../field.ts';
import type { Formation } from '../formations.ts';
import type { SpaceOverdriveWorld, SpaceWave } from '../rules.ts';
import { laneScale } from './lanes.ts';

// A formation enters, stays to fight, and leaves. Its path depends only on the time since it spawned.

export const FLIGHT = {
  enterTicks: seconds(1.3),
  stayTicks: seconds(3.6),
  leaveTicks: seconds(0.8),
  /** Each member flies this long behind the member before it. */
  trailTicks: 5,
  /** The first member's first wind-up, and the delay from each member's to the next member's. */
  firstAttackTicks: seconds(0.8),
  attackGapTicks: seconds(0.4),
};
/** An entry curve's start and control point, which avoid the ship. x counts from the slot. */
const ENTRIES = {
  side: { start: { x: -38, y: 2, z: -9 }, bend: { x: -8, y: -1, z: -8 } },
  behind: { start: { x: 0, y: 10, z: 18 }, bend: { x: 0, y: 8.5, z: -9 } },
};
/** How far a member moves from its slot as it leaves. */
const EXIT = { x: 12, y: 30, z: -10 };
/** Members keep this far inside the field's edge, where they can be shot. */
const EDGE_MARGIN = 0.6;

// Reused for every member. z comes first so that V8 gives this object a hidden class of its own.
// With x first it would share a component store's, and allocate each number on the heap.
const place = { z: 0.5, y: 0.5, x: 0.5 };

/** Fills in `place` with where a member is on `tick`. */
function locate(world: World, member: Entity, formation: Formation, tick: number): void {
  const flight = world.store(FormationMember);
  const { slots, from, depth } = formation;
  const slot = clamp(flight.slot[member], 0, slots.length - 1);
  const mirror = flight.mirror[member];
  const age = tick - flight.since[member];
  spinSlot(formation, slot, age);
  swaySlot(formation, slot, age);
  const scale = laneScale(-depth);
  place.x = (mirror * place.x + flight.centreX[member]) * scale;
  place.y = (place.y + flight.centreY[member]) * scale;
  place.z = -depth;
  const side = from === 'side' ? mirror : -mirror * (Math.sign(slots[slot][0]) || 1);
  enterOrLeave(formation, side, age - slot * FLIGHT.trailTicks);
}

function spinSlot({ slots, turnsPerSecond = 0 }: Formation, slot: number, age: number): void {
  const cos = cosTurns(perSecond(turnsPerSecond) * age);
  const sin = sinTurns(perSecond(turnsPerSecond) * age);
  const spot = slots[slot];
  place.x = spot[0] * cos - spot[1] * sin;
  place.y = spot[0] * sin + spot[1] * cos;
}

function swaySlot({ sway }: Formation, slot: number, age: number): void {
  if (!sway) return;
  const cycles = age / seconds(sway.cycleSeconds) - slot * (sway.lag ?? 0);
  place.x += sway.x * cosTurns(cycles);
  place.y += sway.y * sinTurns(cycles);
}

/** Moves `place` along the entry or exit path, if the member is still entering or already leaving. */
function enterOrLeave({ from }: Formation, side: number, memberAge: number): void {
  const entryLeft = 1 - clamp(memberAge / FLIGHT.enterTicks, 0, 1);
  const ticksLeaving = memberAge - FLIGHT.enterTicks - FLIGHT.stayTicks;
  const exitShare = Math.max(0, ticksLeaving / FLIGHT.leaveTicks);
  // The entry is a quadratic Bézier curve, along which the member slows down.
  const curveLeft = entryLeft * Math.sqrt(entryLeft);
  const startWeight = curveLeft * curveLeft;
  const bendWeight = 2 * curveLeft * (1 - curveLeft);
  const { start, bend } = ENTRIES[from === 'behind' ? 'behind' : 'side'];
  const exitWeight = exitShare * exitShare;
  place.x += side * (startWeight * start.x + bendWeight * bend.x + exitWeight * EXIT.x);
  place.y +=
    startWeight * (start.y - place.y) + bendWeight * (bend.y - place.y) + exitWeight * EXIT.y;
  place.z +=
    startWeight * (start.z - place.z) + bendWeight * (bend.z - place.z) + exitWeight * EXIT.z;
}

export const flying = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'flying',
  query: [FormationMember],
  runFor(world, member) {
    const { x, y, z } = world.store(Position);
    const velocity = world.store(Velocity);
    const name = stringOf(world.store(FormationMember).formation[member]);
    const formation = world.rules.formations[name];
    if (!formation) return;
    locate(world, member, formation, world.tick + 1);
    velocity.x[member] = place.x - x[member];
    velocity.y[member] = place.y - y[member];
    velocity.z[member] = place.z - z[member];
  },
});

/** How far off centre a formation can be along an axis, and stay within the field's `edge`. */
function maxCentreOffset(formation: Formation, axis: 'x' | 'y', edge: number): number {
  const { slots, turnsPerSecond, sway } = formation;
  const extents = slots.map(([x, y]) => (turnsPerSecond ? length(x, y) : Math.abs({ x, y }[axis])));
  return Math.max(0, edge - EDGE_MARGIN - Math.max(...extents) - (sway?.[axis] ?? 0));
}

export function spawnFormation(world: SpaceOverdriveWorld, name: string, random: Random): void {
  const formation = world.rules.formations[name];
  const mirror = randomSign(random);
  const centreX = random.between(-1, 1) * maxCentreOffset(formation, 'x', world.rules.field.maxX);
  const centreY = random.between(-1, 1) * maxCentreOffset(formation, 'y', world.rules.field.maxY);
  const flight = { formation: codeOf(name), since: world.tick, mirror, centreX, centreY };
  const { kinds, slots } = formation;
  const { enterTicks, stayTicks, leaveTicks, trailTicks } = FLIGHT;
  const { tick } = world;
  const attackGap = FLIGHT.attackGapTicks / attackRate(world);
  const members = slots.map((_, slot) => {
    const member = world.spawn(kinds[slot % kinds.length]);
    const leavesAt = tick + slot * trailTicks + enterTicks + stayTicks;
    const nextAt = tick + FLIGHT.firstAttackTicks + Math.round(slot * attackGap);
    world.attach(member, FormationMember, { ...flight, slot });
    world.store(Gunnery).nextAt[member] = nextAt;
    world.store(Gunnery).lastAt[member] = formation.holdsFire ? 0 : leavesAt - seconds(1);
    world.attach(member, Lifetime, { endsAt: leavesAt + leaveTicks });
    locate(world, member, formation, tick);
    world.place(member, place);
    return member;
  });
  const endsAt = world.store(Lifetime).endsAt[members[members.length - 1]] + seconds(1);
  const firstId = world.serialOf(members[0]);
  world.spawnBookkeeping('squadron', Squadron, { firstId, size: members.length, endsAt });
  world.emit('appeared', members[0], members.length);
}

/** A wave that sends the next of these formations on each call, randomly mirrored and placed. */
export function squadron(...names: string[]): SpaceWave {
  return (world, random, callIndex) =>
    spawnFormation(world, names[callIndex % names.length], random);
}
