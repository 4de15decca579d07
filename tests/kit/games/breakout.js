// A definition alone, in JavaScript. The tests make each mistake in it by replacing a marked comment.
import {
  defineComponent,
  defineGame,
  defineSystem,
  int,
  Position,
  stat,
  Velocity,
} from 'liftoff-arcade/engine';
import {
  Box,
  Collider,
  collision,
  confine,
  Confined,
  Contacts,
  endRun,
  Group,
  movement,
  Score,
  scoring,
  Steered,
  steering,
} from 'liftoff-arcade/systems';

const COURT = { minX: -400, minY: 0, maxX: 400, maxY: 600 };
const Ball = defineComponent('Ball', { bounces: int() });
const Brick = defineComponent('Brick', { hits: int() });
/* state */

const bouncing = defineSystem({
  name: 'bouncing',
  queries: { balls: [Ball], bricks: [Brick] },
  run(world, { balls: [ball], bricks }) {
    const { x, y } = world.store(Position);
    const velocity = world.store(Velocity);
    /* mistake */
    if (Math.abs(x[ball]) > 390) velocity.x[ball] = -Math.sign(x[ball]) * 4;
    if (y[ball] < 10) velocity.y[ball] = 6;
    for (const other of world.resource(Contacts).of(ball)) {
      world.store(Ball).bounces[ball]++;
      velocity.y[ball] = other === world.player ? -6 : 6;
      if (other === world.player) continue;
      world.emit('broke', other);
      world.destroy(other);
    }
    if (y[ball] > 600 || bricks.every((brick) => !world.isAlive(brick))) endRun(world);
  },
});

export default defineGame({
  id: 'breakout',
  dimensions: 2,
  rules: {},
  options: {},
  buttons: {},
  events: ['broke', 'scored', 'gameOver'],
  kinds: {
    player(world, entity) {
      world.place(entity, { x: 0, y: 560 });
      world.attach(entity, Steered, { speed: 7 });
      world.attach(entity, Confined, { marginX: 60, marginY: 40 });
      world.attach(entity, Box, { halfWidth: 60, halfHeight: 8, group: Group.player });
      world.attach(entity, Score);
    },
    ball(world, entity) {
      world.place(entity, { x: world.random('ball').between(-200, 200), y: 400, vx: 4, vy: -6 });
      world.attach(entity, Ball);
      world.attach(entity, Collider, { radius: 9, hits: Group.player | Group.target });
    },
    brick(world, entity) {
      world.attach(entity, Brick);
      world.attach(entity, Box, { halfWidth: 36, halfHeight: 12, group: Group.target });
    },
  },
  stats: { score: stat(Score, 'points'), bounces: stat(Ball, 'bounces') },
  freezesWhileDying: false,
  capacity: () => 64,
  populate(world) {
    world.spawn('player');
    world.spawn('ball');
    for (let i = 0; i < 50; i++) {
      world.spawn('brick', { x: -351 + 78 * (i % 10), y: 110 + 30 * Math.floor(i / 10) });
    }
  },
  createBot: () => (state) => ({ x: (state.entities[1].x - state.entities[0].x) / 10 }),
  schedule: () => ({
    input: [steering('yDown')],
    move: [movement, confine(COURT)],
    collide: [collision()],
    resolve: [bouncing],
    cleanup: [scoring({ deeds: { broke: 10 } })],
  }),
});
