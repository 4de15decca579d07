// The rules. Nothing here knows of Phaser or of the clock, so a run plays the same anywhere.
import { defineComponent, defineGame, defineSystem, float, int, stat } from 'liftoff-arcade/engine';
import { length, Position, seconds, Velocity, type World } from 'liftoff-arcade/engine';
import { Collider, collision, confine, Confined, Contacts, Group } from 'liftoff-arcade/systems';
import { deathTimer, endRun, killPlayer, movement, Pickup, pickups } from 'liftoff-arcade/systems';
import { Score, scoring, spawner, Steered, steering } from 'liftoff-arcade/systems';

/** Distances are in pixels, and speeds in pixels a tick. There are 60 ticks a second. */
const rules = { board: { minX: 0, minY: 0, maxX: 1120, maxY: 630 }, flashRadius: 170, flashes: 3 };
export type Garden = World<typeof rules>;

// A component is data: one typed array for each field, indexed by entity.
export const Lantern = defineComponent('Lantern', { flashes: int(1), readyAt: int() });
export const Wasp = defineComponent('Wasp', { pull: float() });

// A system is a function of the entities that match its query. It keeps no state of its own.
const chasing = defineSystem<Garden>({
  name: 'chasing',
  query: [Wasp],
  run(world, wasps) {
    const { x, y } = world.store(Position);
    const velocity = world.store(Velocity);
    for (const wasp of wasps) {
      const [dx, dy] = [x[world.player] - x[wasp], y[world.player] - y[wasp]];
      const pull = world.store(Wasp).pull[wasp] / Math.max(1, length(dx, dy));
      velocity.x[wasp] = velocity.x[wasp] * 0.97 + dx * pull;
      velocity.y[wasp] = velocity.y[wasp] * 0.97 + dy * pull;
      if (world.resource(Contacts).between(wasp, world.player)) return killPlayer(world);
    }
  },
});

const flashing = defineSystem<Garden>({
  name: 'flashing',
  query: [Wasp],
  run(world, wasps) {
    const { player, tick } = world;
    const { flashes, readyAt } = world.store(Lantern);
    if (!world.isDown('fire') || flashes[player] === 0 || tick < readyAt[player]) return;
    flashes[player]--;
    readyAt[player] = tick + seconds(1);
    world.emit('flashed', player); // Events are how the view, the sounds and the score find out.
    const { x, y } = world.store(Position);
    let points = 0;
    for (const wasp of wasps) {
      if (length(x[wasp] - x[player], y[wasp] - y[player]) > world.rules.flashRadius) continue;
      world.emit('zapped', wasp, (points += 10)); // Each is worth more, so it pays to herd them.
      world.destroy(wasp);
    }
  },
});

function refuel(world: Garden): void {
  const { flashes } = world.store(Lantern);
  flashes[world.player] = Math.min(flashes[world.player] + 1, world.rules.flashes);
  world.spawn('pollen');
}

export default defineGame<Garden>({
  id: 'firefly',
  dimensions: 2,
  rules,
  options: {},
  buttons: { fire: 'Flash' },
  events: ['flashed', 'zapped', 'collected', 'scored', 'died', 'gameOver'],
  // A kind gives a new entity its components. Random numbers come from streams, seeded by the run.
  kinds: {
    player(world, entity) {
      world.place(entity, { x: 560, y: 315 });
      world.attach(entity, Steered, { speed: 4.5 });
      world.attach(entity, Confined, { marginX: 20, marginY: 20 });
      const hits = Group.hazard | Group.pickup;
      world.attach(entity, Collider, { radius: 12, group: Group.player, hits });
      world.attach(entity, Lantern);
      world.attach(entity, Score);
    },
    wasp(world, entity) {
      const random = world.random('wasp');
      world.place(entity, { x: random.below(2) ? -100 : 1220, y: random.between(-100, 730) });
      world.attach(entity, Wasp, { pull: random.between(0.04, 0.07) + world.tick / 90_000 });
      world.attach(entity, Collider, { radius: 10, group: Group.hazard });
    },
    pollen(world, entity) {
      const random = world.random('pollen');
      world.place(entity, { x: random.between(60, 1060), y: random.between(90, 570) });
      world.attach(entity, Pickup);
      world.attach(entity, Collider, { radius: 22, group: Group.pickup });
    },
  },
  stats: { score: stat(Score, 'points'), flashes: stat(Lantern, 'flashes') },
  freezesWhileDying: true,
  capacity: () => 1000,
  populate: (world) => ['player', 'pollen'].forEach((kind) => world.spawn(kind)),
  // The bot plays for the tests and the profiler. It makes for pollen, and shies away from wasps.
  createBot: () => (state) => {
    const [me, ...others] = state.entities;
    const input = { x: 0, y: 0, fire: false };
    for (const { kind, x, y } of others) {
      const distance = Math.max(1, length(x - me.x, y - me.y));
      const liking = kind === 'pollen' ? 1 : -5000 / (distance * distance);
      input.x += ((x - me.x) / distance) * liking;
      input.y += ((y - me.y) / distance) * liking;
      input.fire ||= kind === 'wasp' && distance < 45;
    }
    return input;
  },
  // The whole game, in the order that it runs on each tick.
  schedule: ({ board }) => ({
    input: [deathTimer(seconds(1), endRun), steering('yDown'), flashing],
    spawn: [spawner([{ kind: 'wasp', every: seconds(0.6) }])],
    move: [movement, confine(board)],
    collide: [collision()],
    resolve: [chasing, pickups({ pollen: refuel })],
    cleanup: [scoring({ deeds: { collected: 25 }, bonuses: ['zapped'] })],
  }),
});
