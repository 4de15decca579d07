// The run ends in the very tick in which its last coin is taken, before `scoring` has had its turn.
import { defineGame, defineSystem, stat } from 'liftoff-arcade/engine';
import { endRun, Score, scoring } from 'liftoff-arcade/systems';

const taking = defineSystem({
  name: 'taking',
  run(world) {
    world.emit('taken', world.player);
    if (world.tick === 50) endRun(world);
  },
});

export default defineGame({
  id: 'last-coin',
  dimensions: 2,
  rules: {},
  options: {},
  buttons: {},
  events: ['taken', 'scored', 'gameOver'],
  kinds: { player: (world, entity) => world.attach(entity, Score) },
  stats: { score: stat(Score, 'points') },
  freezesWhileDying: false,
  capacity: () => 1,
  populate: (world) => world.spawn('player'),
  createBot: () => () => ({}),
  schedule: () => ({ resolve: [taking], cleanup: [scoring({ deeds: { taken: 10 } })] }),
});
