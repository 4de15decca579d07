import { areFlashesOn, mix, noise, ramp, type Point, type Viewport } from '#view';
import { ahead, type Painter } from './painter.ts';
import { blend, PALE_YELLOW, WHITE } from './palette.ts';

/** The most of each form that live at once, so that a hail of hits can't fill the screen or the frame. */
const MOST = { flare: 64, halo: 8, fire: 48, bubble: 16, spark: 72, shard: 64, ring: 12 };
type Form = keyof typeof MOST;

interface Style {
  readonly form: Form;
  readonly seconds: number;
  /** How many units a particle flies from where it began. */
  readonly reach: number;
  /** At birth and at death. */
  readonly radius: readonly [number, number];
}

const STYLES = {
  flash: { form: 'flare', seconds: 0.35, reach: 0, radius: [6.5, 3] },
  bloom: { form: 'halo', seconds: 0.6, reach: 0, radius: [3, 4.5] },
  fire: { form: 'fire', seconds: 0.9, reach: 2, radius: [0.8, 1.9] },
  sparks: { form: 'spark', seconds: 0.95, reach: 7, radius: [0.26, 0.1] },
  debris: { form: 'shard', seconds: 1.3, reach: 5, radius: [0.38, 0.1] },
  shock: { form: 'ring', seconds: 0.7, reach: 0, radius: [0.5, 5] },
  ripple: { form: 'bubble', seconds: 0.5, reach: 0, radius: [1.4, 3.2] },
  collapse: { form: 'bubble', seconds: 0.5, reach: 0, radius: [3.4, 0.8] },
  glints: { form: 'flare', seconds: 0.8, reach: 3.4, radius: [0.7, 0.15] },
} satisfies Record<string, Style>;

/** The particles to emit, by style. `scale` multiplies their size and reach. */
export type Bursts = Partial<Record<StyleName, [count: number, tint: number, scale?: number]>>;
type StyleName = keyof typeof STYLES;

const EMBER_RED = 0x801420;
/** Units per second at which flying particles drift toward the camera, as the ship flies on. */
const DRIFT_SPEED = 5;

interface Particle {
  style: Style;
  seed: number;
  /** From 0 at birth to 1, when the particle is gone. */
  age: number;
  scale: number;
  tint: number;
  readonly from: Point;
  /** The offset from `from` at which the particle ends up. */
  readonly travel: Point;
}

/** Past the most of a form, a new particle takes the place of the oldest. */
export class Particles {
  private emitted = 0;
  /** By form, from the oldest to the newest. */
  private readonly live = new Map<Form, Particle[]>();

  burst(bursts: Bursts, at: Point): void {
    for (const [name, [count, tint, scale = 1]] of Object.entries(bursts)) {
      if (name === 'flash' && !areFlashesOn()) continue;
      const style: Style = STYLES[name as StyleName];
      const particles = this.live.get(style.form) ?? [];
      for (let i = 0; i < count; i++) {
        const seed = this.emitted++;

        const angle = noise(seed, 1) * 2 * Math.PI;
        const depth = noise(seed, 2) * 1.6 - 0.8;
        const reach = style.reach * scale * mix(0.35, 1, noise(seed, 3));
        const across = Math.sqrt(1 - depth * depth) * reach;
        const from = { x: at.x, y: at.y, z: at.z };
        const travel = {
          x: Math.cos(angle) * across,
          y: Math.sin(angle) * across,
          z: depth * reach,
        };
        particles.push({ style, seed, age: 0, scale, tint, from, travel });
      }
      this.live.set(style.form, particles.slice(-MOST[style.form]));
    }
  }

  draw(painter: Painter, viewport: Viewport, elapsed: number): void {
    for (const particles of this.live.values()) {
      for (const particle of particles) {
        if (particle.age >= 1) continue;
        const { style, seed } = particle;
        drawParticle(painter, viewport, particle);
        particle.age += (elapsed / style.seconds) * (style.reach ? mix(1, 1.6, noise(seed, 4)) : 1);
      }
    }
  }
}

function drawParticle(painter: Painter, viewport: Viewport, particle: Particle): void {
  const { style, seed, age, scale, tint, from, travel } = particle;
  const { form } = style;
  const spread = 1 - (1 - age) ** 3;
  const at = ahead(viewport.turnInSpace(from), travel, spread);
  if (style.reach) at.z += age * style.seconds * DRIFT_SPEED;
  const radius = mix(style.radius[0], style.radius[1], spread) * scale;
  const alpha = (1 - age) * ramp(at.z, 5, 2);

  if (form === 'spark') {
    const tail = ahead(at, travel, -0.4 * spread * (1 - age));
    painter.streak(at, tail, radius * 1.6, blend(WHITE, tint, spread), alpha * 1.6);
  } else if (form === 'fire') {
    const cooling = (age - 0.25) / 0.75;
    const flame = age < 0.25 ? blend(PALE_YELLOW, tint, age * 4) : blend(tint, EMBER_RED, cooling);
    painter.glow('fire', at, radius, flame, alpha * 0.75, seed + age);
  } else if (form === 'shard') {
    const size = style.radius[0] * scale * Math.min(1, alpha * 2) * mix(0.4, 1, noise(seed, 5));
    painter.shape('shard', at, size, tint).setRotation(seed + age * 9, seed * 2 + age * 7, 0);
  } else if (form === 'ring') {
    painter
      .shape('ring', at, radius, tint, alpha ** 1.5)
      .setRotation(seed % 2 ? 1.15 : 0, noise(seed, 5) - 0.5, 0);
  } else painter.glow(form, at, radius, tint, alpha);
}
