import { Position, type Entity, type World } from '#engine';
import { previewPick } from '#systems/overdrive/evolution';
import { perkOfGate } from '#systems/overdrive/gates';
import type { Perk } from '#systems/overdrive/perk';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import type { Sign } from './choice-words.ts';
import { GATES, shownSeatOf } from './draw-context.ts';
import { perkPictureUrl } from './perk-pictures.ts';
import { describePerk } from './perks.ts';

/** What a gate with this perk would give the player: the level, and any evolution that it builds. */
export function gateSignOf(world: OverdriveWorld, player: Entity, perk: Perk): Sign {
  const words = { name: perk.name, text: describePerk(world, perk, player) };
  // Without evolutions, a level leads nowhere.
  if (world.rules.evolutions.length === 0) return words;
  const { level, completes, leadsTo } = previewPick(world, player, perk);
  const evolution = completes ?? leadsTo;
  return {
    ...words,
    seat: shownSeatOf(world, player),
    tag: ['Once', 'New'].at(level) ?? `Level ${level}`,
    tone: completes ? 'evolves' : level > 1 ? 'raises' : undefined,
    footer: evolution && {
      text: `${completes ? 'Makes' : 'Toward'} ${evolution.name}`,
      icon: perkPictureUrl(evolution.id),
    },
  };
}

/** The gates that are where this one is: one for each seat that has yet to pick. */
function gatesAt(world: World, gate: Entity): Entity[] {
  const { x, y } = world.store(Position);
  return world.query(GATES).filter((other) => x[other] === x[gate] && y[other] === y[gate]);
}

/** Two players' gates share a place, and the first of them draws what they share. */
export const drawsSharedGate = (world: World, gate: Entity): boolean =>
  gatesAt(world, gate)[0] === gate;

export const gatesToDraw = (world: World): Entity[] =>
  world.query(GATES).filter((gate) => drawsSharedGate(world, gate));

/** The sign of each gate that is where this one is. */
export const signsAt = (world: OverdriveWorld, gate: Entity): Sign[] =>
  gatesAt(world, gate).map((one) => gateSignOf(world, world.playerOf(one), perkOfGate(world, one)));
