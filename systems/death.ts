import { defineSystem, Dying, InPlay, type Entity, type System, type World } from '#engine';

/**
 * Starts the pause that follows a fatal hit, which `deathTimer` ends. While another player is still
 * in play, this one is only down: they lose `InPlay`, and the run goes on.
 */
export function killPlayer(world: World, player = world.player): void {
  if (world.status === 'over') return;
  if (world.players.some((other) => other !== player && world.has(other, InPlay))) {
    world.detach(player, InPlay);
  } else {
    world.status = 'dying';
    world.attach(player, Dying, { since: world.tick });
  }
  world.emit('died', player);
}

/** Ends the run. The tick's later systems still run, so its points count, unless the player is dying. */
export function endRun(world: World): void {
  if (world.status === 'over') return;
  world.isTickCutShort = world.status === 'dying';
  world.status = 'over';
  world.emitForAll('gameOver');
}

/** Calls `afterwards` once the player has been dying for `ticks`. */
export function deathTimer<W extends World>(
  ticks: number,
  afterwards: (world: W, player: Entity) => void,
): System<W> {
  return defineSystem<W>({
    name: 'death-timer',
    query: [Dying],
    whileFrozen: true,
    run(world, dying) {
      const { since } = world.store(Dying);
      for (const player of dying) {
        if (world.tick - since[player] >= ticks) afterwards(world, player);
      }
    },
  });
}
