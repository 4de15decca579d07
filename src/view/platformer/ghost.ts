import { Velocity, type GameEvent } from '#engine';
import { el, hudMessages, interpolate, setText, type Frame, type Sprites } from '#view';
import type { ClimbWorld } from './camera.ts';
import { PLATFORM_PICTURES } from './platforms.ts';
import './ghost.css';

const OPACITY = 0.38;
const PLATFORM_SECONDS = 0.6;
const PIXELS_PER_METRE = 20;

/** The rival in a race: a translucent player, the platform it last bounced on, and who leads. */
export class GhostView {
  private readonly leadLabel = el('p', { class: 'ghost-gap' });
  private platform = { picture: '', x: 0, y: 0, secondsLeft: 0 };
  private facing = 1;

  constructor(
    private readonly ghost: ClimbWorld,
    private readonly live: ClimbWorld,
    hud: HTMLElement,
    private readonly pictures = { stand: 'hopper', rise: 'hopper-rise' },
  ) {
    hudMessages(hud).append(this.leadLabel);
  }

  /** Notes each platform that the ghost bounces on, as its platforms can differ from the player's. */
  react({ type, kind, x, y }: Readonly<GameEvent>): void {
    const picture = kind === 'spring' ? kind : PLATFORM_PICTURES[kind];
    if (type === 'bounced' && picture)
      this.platform = { picture, x, y, secondsLeft: PLATFORM_SECONDS };
  }

  draw(sprites: Sprites, top: number, { alpha: tickShare, elapsed }: Frame): void {
    const { ghost, live, platform } = this;
    const { view, player } = ghost.rules;
    // The lead compares the two cameras, which unlike the players don't bob with each hop.
    const lead = Math.round((ghost.stats.cameraY - live.stats.cameraY) / PIXELS_PER_METRE);
    const relation = lead > 0 ? 'ahead of' : 'behind';
    const text = lead === 0 ? 'Level with the ghost' : `${Math.abs(lead)} m ${relation} the ghost`;
    setText(this.leadLabel, text);
    this.leadLabel.classList.toggle('ahead', lead > 0);

    platform.secondsLeft -= elapsed;
    if (platform.secondsLeft > 0) {
      const fade = (OPACITY * platform.secondsLeft) / PLATFORM_SECONDS;
      sprites.draw(platform.picture, platform.x, platform.y - top, { alpha: fade, depth: 0.5 });
    }
    // The ghost's recording has run out.
    if (ghost.tick < live.tick) return;
    const { x, y } = interpolate(ghost, ghost.player, tickShare);
    this.facing = Math.sign(ghost.input.x) || this.facing;
    const picture = this.pictures[ghost.store(Velocity).y[ghost.player] < -2 ? 'rise' : 'stand'];
    const pose = { scale: this.facing, scaleY: 1, originY: 1, alpha: OPACITY, depth: 1.5 };
    for (const offset of [-view.width, 0, view.width]) {
      sprites.draw(picture, x + offset, y + player.height / 2 - top, pose);
    }
  }
}
