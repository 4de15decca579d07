// Arcade Physics as its guide advises for a crowd: one group of circle bodies, world bounds, and
// the group overlapped with itself through the tree. Nothing is drawn, and nothing is separated.
import Phaser from 'phaser';

const RADIUS = 4;
const STEP_MS = 1000 / 60;

export async function createArcade({ x, y, vx, vy }, field) {
  const scene = await new Promise<any>((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.HEADLESS,
      width: field.maxX,
      height: field.maxY,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fixedStep: false } },
      scene: [{ key: 'bench' }],
      callbacks: { postBoot: () => resolve(game.scene.getScene('bench')) },
    });
  });
  scene.game.loop.stop();
  const { world } = scene.physics;
  const group = scene.physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true });
  const images = Array.from(x, (_, i) => {
    const image = scene.make.image({ x: x[i], y: y[i], key: '__WHITE' }, false);
    image.setSize(2 * RADIUS, 2 * RADIUS).updateDisplayOrigin();
    group.add(image);
    image.body.setCircle(RADIUS).setVelocity(60 * vx[i], 60 * vy[i]);
    image.number = i;
    return image;
  });
  const pairs = [];
  scene.physics.add.overlap(group, group, (a, b) => pairs.push(a.number, b.number));

  function step() {
    pairs.length = 0;
    world.update(0, STEP_MS);
    world.postUpdate();
  }
  return {
    step,
    /** Stops the bodies at these places, and returns the overlaps that a step then finds. */
    overlapsAt(places) {
      images.forEach((image, i) => image.body.reset(places.x[i], places.y[i]));
      step();
      return pairs;
    },
  };
}
