import { Collider, Safety, Shield } from '#components/index';
import { BossPiece, Breakable, Hearts } from '#components/overdrive';
import { codeOf, type Entity, type System, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { killPlayer } from '../death.ts';
import { definePerEntitySystem } from '../per-entity.ts';
import { canHarm } from './threats.ts';

export function isSafe(world: World): boolean {
  return world.tick < world.store(Safety).until[world.player];
}

/** Makes the player invulnerable for at least this long. */
export function keepSafe(world: World, ticks: number): void {
  const { until } = world.store(Safety);
  until[world.player] = Math.max(until[world.player], world.tick + ticks);
}

export function gainHeart(world: World): void {
  const { count, most } = world.store(Hearts);
  if (count[world.player] >= most[world.player]) return;
  count[world.player]++;
  world.emit('healed', world.player, 1);
}

/** Tops the shield up to this many hits. */
export function raiseShield(world: World, hits = 1): void {
  const { hitsLeft } = world.store(Shield);
  if (hitsLeft[world.player] >= hits) return;
  hitsLeft[world.player] = hits;
  world.emit('shieldRaised', world.player);
}

export function loseHeart(world: World, cause: Entity): void {
  const { count, lastTakenBy } = world.store(Hearts);
  count[world.player] = Math.max(0, count[world.player] - 1);
  lastTakenBy[world.player] = codeOf(world.kindOf(cause));
  world.emit('hit', cause, 1);
  if (count[world.player] === 0) killPlayer(world);
}

/** A threat that touches the player's `Collider` takes a shield, or else a heart. */
export function hearts({ safeTicks }: { readonly safeTicks: number }): System {
  return definePerEntitySystem({
    name: 'hearts',
    query: [Hearts],
    runFor(world, player) {
      const contacts = world.resource(Contacts);
      const shields = world.store(Shield).hitsLeft;
      for (const other of contacts.of(player)) {
        if (isSafe(world) || !canHarm(world, other)) continue;
        if (!contacts.between(player, other, Collider)) continue;
        keepSafe(world, safeTicks);
        if (shields[player] === 0) loseHeart(world, other);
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
