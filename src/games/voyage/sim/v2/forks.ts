import { defineSystem, InPlay, legOf, power, type Entity, type World } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import type { StageSlot } from '#systems/overdrive/stage-deck';
import { stageNumber } from '#systems/overdrive/stages';
import { Route, Signpost } from '../components.ts';
import type { ForkedWorld, Fork, Way } from './rules.ts';

export const [SAFER, RICHER] = [1, 2];
const LEG_COUNT = 3;

/** What a way is worth in the route's digits, in this leg. */
const placeValue = (leg: number): number => power(10, LEG_COUNT - leg);

/** The way that a route took in a leg, or 0 if it has not chosen. */
export const wayIn = (route: number, leg: number): number =>
  Math.floor(route / placeValue(leg)) % 10;

function wayTaken(world: World): number {
  return wayIn(world.store(Route).digits[world.holderOf(Route)], legOf(world).number);
}

function takeWay(world: World, way: number): void {
  const change = (way - wayTaken(world)) * placeValue(legOf(world).number);
  world.store(Route).digits[world.holderOf(Route)] += change;
}

export function wayFactor(world: World): number {
  return wayTaken(world) === RICHER ? (world as ForkedWorld).rules.voyage.richerFactor : 1;
}

/** A leg's three stages: its opening, and then the two of the way that was taken. */
export function stagesOf({ opening, safer, richer }: Fork): StageSlot[] {
  const wayOf = (world: World): Way => (wayTaken(world) === RICHER ? richer : safer);
  return [opening, (world) => wayOf(world).stages, (world) => [wayOf(world).bossStage]];
}

/** Spawns both signposts. `spawn` is given 0 for the left and 1 for the right. */
export function spawnFork(world: World, spawn: (index: number) => Entity): void {
  [SAFER, RICHER].forEach((way, index) => world.attach(spawn(index), Signpost, { way }));
}

/** Takes the way whose signpost a player touches. A fork that was passed by takes the safer way. */
export const forks = defineSystem({
  name: 'forks',
  queries: { signposts: [Signpost], players: [InPlay] },
  run(world, { signposts, players }) {
    const contacts = world.resource(Contacts);
    const { firstStage } = world.rules as { firstStage: number };
    if (stageNumber(world) > firstStage && wayTaken(world) === 0) takeWay(world, SAFER);
    for (const signpost of signposts) {
      if (!players.some((player) => contacts.between(signpost, player))) continue;
      const way = world.store(Signpost).way[signpost];
      takeWay(world, way);
      world.emit('wayTaken', signpost, way);
      for (const other of signposts) world.destroy(other);
      return;
    }
  },
});
