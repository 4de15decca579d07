import type Phaser from 'phaser';

type Texture = Phaser.Textures.Texture;

/** Many sprites from one texture, each known by its place in the draw order. */
export interface SpriteBatch {
  /** `x` and `y` are the sprite's centre, and `frame` is the number of its frame. */
  put(index: number, x: number, y: number, frame: number): void;
  /** Draws the first `count` sprites. */
  show(count: number): void;
}

// The offsets, in floats, at which SpriteGPULayer.addMember stores these fields of a sprite.
const X = 0;
const Y = 4;
const FRAME = 24;

/** Draws all sprites in one WebGL call. Phaser restores the buffer if the WebGL context is lost. */
export function gpuBatch(scene: Phaser.Scene, texture: Texture, capacity: number): SpriteBatch {
  const layer = scene.add.spriteGPULayer(texture, capacity);
  for (let i = 0; i < capacity; i++) layer.addMember({ frame: 0 });
  const floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32 as Float32Array;
  const stride = layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;

  return {
    // The layer numbers frames in the order of their names, and ours are named 0, 1, 2 and so on.
    put(index, x, y, frame) {
      const start = index * stride;
      floats[start + X] = x;
      floats[start + Y] = y;
      floats[start + FRAME] = frame;
    },
    show(count) {
      layer.memberCount = count;
      layer.setAllSegmentsNeedUpdate();
    },
  };
}

/** For a browser without WebGL. A `Bob` is one sprite of a Phaser Blitter. */
export const blitterBatch: typeof gpuBatch = (scene, texture, capacity) => {
  const frames = texture.getFrameNames().map((name) => texture.get(name));
  const blitter = scene.add.blitter(-frames[0].width / 2, -frames[0].height / 2, texture);
  // On a 2D canvas, a Blitter would otherwise apply the camera's scroll twice.
  blitter.setScrollFactor(0);
  const bobs = Array.from({ length: capacity }, () => blitter.create(0, 0, frames[0]));

  return {
    put(index, x, y, frame) {
      bobs[index].setPosition(x, y).setFrame(frames[frame]);
    },
    show(count) {
      for (let i = 0; i < bobs.length; i++) bobs[i].visible = i < count;
    },
  };
};
