import { Breaker } from '#components/overdrive';
import { defineQuery, type Entity, type GameEvent, type World } from '#engine';
import { hasSpentCharge, type SpecialMoveRules } from '#systems/overdrive/charge';
import { perkLevel } from '#systems/overdrive/perk';
import type { ByKind } from './enemy-views.ts';

/** How to tell that a perk has acted, as the rules have few events that belong to just one. */
interface Cue {
  /** The types of event at which it may have. */
  readonly at: readonly string[];
  readonly when?: (world: World, player: Entity) => boolean;
}

const BREAKERS = defineQuery(Breaker);
const SPECIAL_MOVES = ['dashed', 'rolled'];

const during =
  (type: string) =>
  (world: World): boolean =>
    world.events.has(type);
const without =
  (type: string) =>
  (world: World): boolean =>
    !world.events.has(type);

/** A weapon of this kind has broken something, or burnt a shot, on this tick. */
const breakingBy = (kind: string): Cue => ({
  at: ['shattered', 'destroyed'],
  when(world) {
    const { readyAt, restTicks } = world.store(Breaker);
    const hasJustActed = (one: Entity): boolean => readyAt[one] - restTicks[one] >= world.tick - 1;
    return world.query(BREAKERS).some((one) => world.kindOf(one) === kind && hasJustActed(one));
  },
});

/** By perk or evolution. At its cue, its icon pulses and the sound of its id plays. */
export const PERK_CUES: ByKind<Cue> = {
  static: { at: ['sparked'], when: without('collected') },
  coinGun: {
    at: ['sparked'],
    when: (world, player) => world.events.has('collected') || !perkLevel(world, player, 'static'),
  },
  bounty: { at: ['marked'] },
  rampage: { at: ['rampaged'] },
  harvest: { at: ['charged'] },
  afterburn: { at: SPECIAL_MOVES },
  ricochet: { at: ['ricocheted'] },
  riposte: { at: ['rolled'] },
  fence: breakingBy('fence'),
  vortex: {
    at: ['shattered'],
    when: (world) => world.query(BREAKERS).some((one) => world.kindOf(one) === 'vortex'),
  },
  storm: { at: ['zapped'], when: without('smashed') },
  chainReaction: { at: ['burst'], when: during('shattered') },
  aegis: { at: ['shieldRaised'] },
  midas: { at: ['smashed'] },
  shootingStar: breakingBy('flame'),
  gatling: { at: ['sparked'], when: during('collected') },
  starburst: {
    at: ['sparked'],
    when: (world, player) => hasSpentCharge(world as World<SpecialMoveRules>, player),
  },
  phoenix: { at: ['reborn'] },
  supernova: { at: ['chainUp'] },
  scythe: breakingBy('scythe'),
};

const cuesByType = new Map<string, [id: string, cue: Cue][]>();
for (const [id, cue] of Object.entries(PERK_CUES as Record<string, Cue>)) {
  for (const type of cue.at) cuesByType.set(type, [...(cuesByType.get(type) ?? []), [id, cue]]);
}

/** The ids of the player's perks and evolutions that this event shows to have acted. */
export function perksCuedBy(world: World, player: Entity, { type }: Readonly<GameEvent>): string[] {
  return (cuesByType.get(type) ?? [])
    .filter(([id, { when }]) => perkLevel(world, player, id) > 0 && (when?.(world, player) ?? true))
    .map(([id]) => id);
}
