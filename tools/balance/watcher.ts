import { standsStill, type EntityState, type RunState, type World } from '#engine';
import { currentStage } from '#systems/overdrive/stages';
import type { GameTraits } from './games.ts';

/** What was to be seen in a run. Lists are in the order of first sight. */
export interface Sightings {
  /** The tick on which each kind was first there. */
  firstSeen: Record<string, number>;
  /** Kinds of hazard, and formations. */
  hazards: string[];
  /** The perks on gates. */
  offered: string[];
  stagesAndBosses: string[];
  /** Ticks with nothing near to dodge, take or shoot. */
  deadTicks: number;
  /** How far away each smashed target was, and how wide it was drawn. */
  kills: { away: number; pixels: number }[];
}

const SAMPLE_EVERY = 5;
const PLAYERS_OWN =
  /^(wingman|acorn|ink|laser|missile|returnedBolt|spark|flame|fence|scythe|vortex)$/;
const TRICKY_PLATFORM = /^(?!normal|cloud).*Platform$/;

function isBusy(traits: GameTraits, state: RunState): boolean {
  const [player, ...others] = state.entities;
  return others.some(
    (one) =>
      !PLAYERS_OWN.test(one.kind) && traits.isInView(one, state) && traits.isNear(one, player),
  );
}

function addOnce(list: string[], name: string | number | undefined): void {
  if (name !== undefined && !list.includes(String(name))) list.push(String(name));
}

/** Follows one run, and notes what it shows. */
export class Watcher {
  readonly seen: Sightings = {
    firstSeen: {},
    hazards: [],
    offered: [],
    stagesAndBosses: [],
    deadTicks: 0,
    kills: [],
  };
  private readonly radii = new Map<number, number | undefined>();

  beforeTick(world: World, state: RunState, traits: GameTraits): void {
    if (world.tick % SAMPLE_EVERY !== 0) return;
    for (const entity of state.entities) {
      if (!this.radii.has(entity.id)) this.notice(entity, world.tick);
    }
    addOnce(this.seen.stagesAndBosses, currentStage(world).id);
    const isHandingOver = state.stats.leg !== undefined && standsStill(world, world.tick);
    if (isHandingOver || !isBusy(traits, state)) this.seen.deadTicks += SAMPLE_EVERY;
  }

  afterTick({ events }: World, { widthOf }: GameTraits): void {
    if (!widthOf) return;
    for (const { id, z } of events.of('smashed')) {
      this.seen.kills.push({ away: -z, pixels: widthOf({ z, radius: this.radii.get(id) ?? 0 }) });
    }
  }

  private notice(
    { id, kind, radius, formation, harmlessFor, perk, phase }: EntityState,
    tick: number,
  ): void {
    const { firstSeen, hazards, offered, stagesAndBosses } = this.seen;
    this.radii.set(id, radius);
    firstSeen[kind] ??= tick;
    if (harmlessFor !== undefined || TRICKY_PLATFORM.test(kind))
      addOnce(hazards, formation ?? kind);
    addOnce(offered, perk);
    if (phase !== undefined) addOnce(stagesAndBosses, kind);
  }
}
