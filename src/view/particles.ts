import 'phaser/src/gameobjects/particles/ParticleEmitterFactory.js';
import type Phaser from 'phaser';
import { paintAtlas, type Art } from './art.ts';
import type { Vector } from './viewport.ts';

/** How one kind of particle looks and moves. `picture` is a name in the art. */
export interface ParticleStyle {
  readonly picture: string;
  /** The longest that a particle lives. */
  readonly lifeMs: number;
  /** The highest speed, in pixels per second. */
  readonly speed: number;
  /** At birth and at death. */
  readonly scale: readonly [number, number];
  /** In pixels per second squared. */
  readonly gravity?: number;
  readonly spins?: boolean;
  readonly depth?: number;
  /** The most that live at once, so that a hail of events can't fill the screen. */
  readonly most?: number;
}

/** How many particles of each of these styles to emit. */
export type Bursts<Styles> = Partial<Record<keyof Styles, number>>;

const ATLAS = 'particles';
/** Particles are soft and brief, so one resolution serves every screen. */
const ATLAS_SCALE = 2;

type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;
const isIdle = (emitter: Emitter): boolean => emitter.getAliveParticleCount() === 0;

/** One Phaser emitter for each style. The emitters follow the run's speed, and stop on pause. */
export class Particles<Name extends string> {
  private readonly emitters = new Map<string, Emitter>();
  private originY = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    art: Art,
    styles: Readonly<Record<Name, ParticleStyle>>,
  ) {
    const entries = Object.entries<ParticleStyle>(styles);
    const used = [...art].filter(([name]) => entries.some(([, style]) => style.picture === name));
    paintAtlas(scene.textures, ATLAS, new Map(used), ATLAS_SCALE);
    for (const [name, style] of entries) {
      const emitter = scene.add.particles(0, 0, ATLAS, {
        frame: style.picture,
        emitting: false,
        maxAliveParticles: style.most ?? 0,
        lifespan: { min: style.lifeMs * 0.6, max: style.lifeMs },
        speed: { min: style.speed * 0.25, max: style.speed },
        scale: { start: style.scale[0] / ATLAS_SCALE, end: style.scale[1] / ATLAS_SCALE },
        alpha: { start: 1, end: 0, ease: 'Quad.easeIn' },
        rotate: style.spins ? { start: 0, end: 720, random: true } : 0,
        gravityY: style.gravity ?? 0,
      });
      this.emitters.set(name, emitter.setDepth(style.depth ?? 0));
    }
  }

  /** Emits so many particles of each style, in the order given. A count is rounded. */
  burst(counts: Partial<Record<Name, number>>, { x, y }: Vector): void {
    for (const name in counts) {
      this.emitters.get(name)?.emitParticleAt(x, y - this.originY, Math.round(counts[name] ?? 0));
    }
  }

  /** Call on every frame. In a view that scrolls, `top` is the world's y at the top of the view. */
  update(elapsed: number, top = 0): void {
    // Phaser loses precision at a large y, so the origin catches up whenever no particle is alive.
    if (top !== this.originY && [...this.emitters.values()].every(isIdle)) this.originY = top;
    for (const emitter of this.emitters.values()) {
      emitter.y = this.originY - top;
      // The emitter advances by `elapsed` seconds, in place of Phaser's own delta.
      emitter.timeScale = (elapsed * 1000) / (this.scene.game.loop.delta || 1);
    }
  }
}
