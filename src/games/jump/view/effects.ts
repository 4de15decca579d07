import { fall } from '#assets/jump/sounds.json';
import sounds from '#assets/platformer/sounds.json';
import type { GameEvent } from '#engine/events';
import type { Art } from '#view/art';
import type { Frame, ViewContext } from '#view/manifest';
import { Particles, type ParticleStyle } from '#view/particles';
import { BrokenPlatforms } from '#view/platformer/broken-platforms';
import type { Sprites } from '#view/sprites';
import { Stopwatches } from '#view/stopwatches';
import type { Vector } from '#view/viewport';
import type { JumpEvent, JumpWorld } from '../sim/rules.ts';

const STYLES = {
  dust: { picture: 'dust', lifeMs: 380, speed: 70, scale: [0.9, 0.3] },
  puff: { picture: 'puff', lifeMs: 550, speed: 80, scale: [1.5, 0.5] },
  crumbs: { picture: 'crumb', lifeMs: 700, speed: 120, scale: [0.8, 0.5], gravity: 700 },
  stars: { picture: 'star', lifeMs: 700, speed: 190, scale: [1.1, 0.3], spins: true },
} satisfies Record<string, ParticleStyle>;

/** The sounds and particles of each event. */
export class Effects {
  private readonly particles: Particles<keyof typeof STYLES>;
  private readonly brokenPlatforms = new BrokenPlatforms();
  /** When the player last bounced off each platform or spring, by its serial id. */
  readonly bounces = new Stopwatches<number>();

  constructor(
    private readonly context: ViewContext<JumpWorld>,
    art: Art,
  ) {
    this.particles = new Particles(context.scene, art, STYLES);
  }

  react({ type, id, kind, x, y }: Readonly<GameEvent<JumpEvent>>): void {
    const { particles } = this;
    const { sound, world } = this.context;
    const { platform } = world.rules;
    switch (type) {
      case 'bounced':
        this.bounces.start(id);
        sound.play(kind === 'spring' ? sounds.spring : sounds.bounce);
        if (kind === 'spring') particles.burst({ stars: 10 }, { x, y });
        else if (kind !== 'floor') particles.burst({ dust: 5 }, { x, y: y - platform.height / 2 });
        break;
      case 'broke':
        sound.play(sounds.snap);
        this.brokenPlatforms.add({ x, y }, platform.width);
        particles.burst({ crumbs: 8 }, { x, y });
        break;
      case 'vanished':
        sound.play(sounds.puff);
        for (const side of [-1, 0, 1]) particles.burst({ puff: 4 }, { x: x + side * 22, y });
        break;
      case 'died':
        sound.play(fall);
        break;
    }
  }

  celebrate(at: Vector): void {
    this.particles.burst({ stars: 24 }, at);
  }

  draw(sprites: Sprites, top: number, { elapsed, time }: Frame): void {
    this.bounces.update(time);
    this.particles.update(elapsed, top);
    this.brokenPlatforms.draw(sprites, top, time);
  }
}
