import { cosTurns, defineSystem, InPlay, length, Position, sinTurns, Velocity } from '#engine';
import type { Entity, GameEvent, System, World } from '#engine';
import { Loot } from '#components/overdrive';
import { distanceTo, positionOf } from '../positions.ts';
import { bestOfPlayers, withPerks } from './perk.ts';
import { isCrowded, isOvertime } from './stages.ts';

export interface DropSettings {
  readonly kind: string;
  /** The more valuable kind that a perk can drop in place of `kind`. */
  readonly richKind: string;
  /** The fastest that loot is thrown. */
  readonly speed: number;
  /** The share of its speed that loot keeps each tick. */
  readonly glide: number;
}

/** The events that drop loot. Each event's `amount` is the number of pieces. */
const BREAKAGES = ['smashed', 'shattered', 'partBroken', 'pieceBlown', 'bossDown', 'spilled'];

/** Scatters the loot of what has broken. */
export function drops(settings: DropSettings): System {
  return defineSystem({
    name: 'drops',
    run(world) {
      const { events } = world;
      for (let i = 0; i < events.count; i++) {
        const event = events.at(i);
        if (BREAKAGES.includes(event.type) && !isOvertime(world)) scatter(world, event, settings);
      }
    },
  });
}

function scatter(world: World, from: Readonly<GameEvent>, settings: DropSettings): void {
  const { x, y, z } = from;
  const amount = from.amount && from.amount + bestOfPlayers(world, 'extraLoot', 0);
  const richChance = bestOfPlayers(world, 'richLootChance', 0);
  const random = world.random('loot');
  const firstTurns = random.next();
  for (let i = 0; i < amount && !isCrowded(world); i++) {
    const isRich = random.next() < richChance;
    const speed = settings.speed * random.between(0.5, 1);
    const turns = firstTurns + i / amount;
    const [vx, vy] = [speed * cosTurns(turns), speed * sinTurns(turns)];
    const loot = world.spawn(isRich ? settings.richKind : settings.kind, { x, y, z, vx, vy });
    world.store(Loot).glide[loot] = settings.glide;
  }
}

export interface AttractionSettings {
  readonly range: number;
  readonly speed: number;
}

export function attractionRange(
  world: World,
  player: Entity,
  settings: AttractionSettings,
): number {
  return withPerks(world, player, 'lootRange', settings.range);
}

/** The index of the player whose range the piece is deepest within, or least far outside. */
function strongestPull(
  world: World,
  piece: Entity,
  players: readonly Entity[],
  ranges: readonly number[],
): number {
  if (players.length === 1) return 0;
  const at = positionOf(world, piece);
  const first = distanceTo(world, players[0], at) / ranges[0];
  const second = distanceTo(world, players[1], at) / ranges[1];
  return Number(second < first);
}

/** Pulls nearby loot to the nearer player, and slows the rest. */
export function attraction(settings: AttractionSettings): System {
  return defineSystem({
    name: 'attraction',
    queries: { loot: [Loot], players: [InPlay] },
    run(world, { loot, players }) {
      if (loot.length === 0) return;
      const { glide } = world.store(Loot);
      const { x, y, z } = world.store(Position);
      const velocity = world.store(Velocity);
      const ranges = players.map((player) => attractionRange(world, player, settings));
      for (const piece of loot) {
        const index = strongestPull(world, piece, players, ranges);
        const player = players[index];
        const range = ranges[index];
        const dx = x[player] - x[piece];
        const dy = y[player] - y[piece];
        const dz = z[player] - z[piece];
        const distance = length(dx, dy, dz);
        // The pull is blended in at 15% a tick, so loot dropped at the player first flies outward.
        const pull = distance < range ? (0.15 * settings.speed) / Math.max(distance, 1e-6) : 0;
        const kept = distance < range ? 0.85 : glide[piece];
        velocity.x[piece] = velocity.x[piece] * kept + dx * pull;
        velocity.y[piece] = velocity.y[piece] * kept + dy * pull;
        velocity.z[piece] = velocity.z[piece] * kept + dz * pull;
      }
    },
  });
}
