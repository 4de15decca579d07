import { Collider, Safety, Shield } from '#components/index';
import { BossPiece, Breakable, Hearts } from '#components/overdrive';
import { codeOf, InPlay, type Entity, type System, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { killPlayer } from '../death.ts';
import { definePerEntitySystem } from '../per-entity.ts';
import { canHarm } from './threats.ts';

export function isSafe(world: World, player: Entity): boolean {
  return world.tick < world.store(Safety).until[player];
}

/** Makes the player invulnerable for at least this long. */
export function keepSafe(world: World, player: Entity, ticks: number): void {
  const { until } = world.store(Safety);
  until[player] = Math.max(until[player], world.tick + ticks);
}

/** Adds a heart, up to the most. */
export function gainHeart(world: World, player: Entity): void {
  const { count, most } = world.store(Hearts);
  if (count[player] >= most[player]) return;
  count[player]++;
  world.emit('healed', player, 1);
}

/** Tops the shield up to this many hits. */
export function raiseShield(world: World, player: Entity, hits = 1): void {
  const { hitsLeft } = world.store(Shield);
  if (hitsLeft[player] >= hits) return;
  hitsLeft[player] = hits;
  world.emit('shieldRaised', player);
}

/** The most hits that a shield can be built up to take. */
const STRONGEST_SHIELD = 9;

/** Makes the shield take one more hit than it would now. */
export function addToShield(world: World, player: Entity): void {
  raiseShield(world, player, Math.min(world.store(Shield).hitsLeft[player] + 1, STRONGEST_SHIELD));
}

export function loseHeart(world: World, player: Entity, cause: Entity): void {
  const { count, lastTakenBy } = world.store(Hearts);
  count[player] = Math.max(0, count[player] - 1);
  lastTakenBy[player] = codeOf(world.kindOf(cause));
  world.emit('hit', cause, 1, player);
  if (count[player] === 0) killPlayer(world, player);
}

/** A threat that touches the player's `Collider` takes a shield, or else a heart. */
export function hearts({ safeTicks }: { readonly safeTicks: number }): System {
  return definePerEntitySystem({
    name: 'hearts',
    query: [Hearts, InPlay],
    runFor(world, player) {
      const contacts = world.resource(Contacts);
      const shields = world.store(Shield).hitsLeft;
      for (const other of contacts.of(player)) {
        if (isSafe(world, player) || !canHarm(world, other)) continue;
        if (!contacts.between(player, other, Collider)) continue;
        keepSafe(world, player, safeTicks);
        if (shields[player] === 0) loseHeart(world, player, other);
        else world.emit('shieldLost', player, --shields[player]);
        // The threat that took the last heart is not removed, so that the player can see it.
        if (world.status !== 'playing') return;
        if (!world.has(other, Breakable) || world.has(other, BossPiece)) continue;
        world.emit('destroyed', other);
        world.destroy(other);
      }
    },
  });
}
