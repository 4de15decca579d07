import type Phaser from 'phaser';

/** A pool of meshes, handed out afresh on each frame. The pool grows only if `poolSize` runs out. */
export class Pool<Mesh extends Phaser.GameObjects.Mesh3D> {
  private readonly meshes: Mesh[];
  private taken = 0;
  private shown = 0;

  constructor(
    private readonly make: () => Mesh,
    poolSize: number,
    private readonly glow = 0,
  ) {
    this.meshes = Array.from({ length: poolSize }, () => this.show(make(), false));
  }

  take(): Mesh {
    if (this.taken === this.meshes.length) this.meshes.push(this.make());
    const mesh = this.meshes[this.taken++];
    return this.taken > this.shown ? this.show(mesh, true) : mesh;
  }

  /** Hides the meshes that this frame didn't use. */
  endFrame(): void {
    for (let i = this.taken; i < this.shown; i++) this.show(this.meshes[i], false);
    this.shown = this.taken;
    this.taken = 0;
  }

  /** World3D still sends a hidden mesh to the GPU, unless it is transparent and has no glow. */
  private show(mesh: Mesh, isShown: boolean): Mesh {
    return mesh
      .setVisible(isShown)
      .setTransparent(!isShown)
      .setGlow(isShown ? this.glow : 0);
  }
}
