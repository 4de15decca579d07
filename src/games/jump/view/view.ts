import { Attached } from '#components/index';
import { clamp } from '#engine/maths';
import type { Entity } from '#engine/world';
import type { Art } from '#view/art';
import type { GameView, ViewContext, ViewFactory } from '#view/manifest';
import { ease, interpolate } from '#view/motion';
import { createBestLine } from '#view/platformer/best-line';
import { cameraYAt } from '#view/platformer/camera';
import { GhostView } from '#view/platformer/ghost';
import { dip, PLATFORM_PICTURES, PRESSED_SECONDS } from '#view/platformer/platforms';
import { loadWithSkins } from '#view/skins/decode';
import { Sprites } from '#view/sprites';
import { el, setText } from '#view/ui/dom';
import { formatNumber } from '#view/ui/format';
import type { JumpEvent, JumpWorld } from '../sim/rules.ts';
import { Effects } from './effects.ts';
import { HopperView } from './hopper.ts';
import { createPaper } from './paper.ts';

const pictures = import.meta.glob<string>(
  ['#assets/platformer/{sprites,effects}/*.svg', '#assets/jump/sprites/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

export const load = (): Promise<ViewFactory> => loadWithSkins(pictures, createView);

/** Draws relative to the view's top, as the GPU's 32-bit floats are too coarse for a large y. */
function createView(context: ViewContext<JumpWorld>, art: Art): GameView<JumpEvent> {
  const { world, hud, viewport } = context;
  const { view, spring, platform, buildAheadPixels } = world.rules;
  viewport.fillHeight();
  const sprites = new Sprites(context, art);
  const drawPaper = createPaper(context, sprites);
  const drawBestLine = createBestLine(context, sprites, view.height / 2);
  const effects = new Effects(context, art);
  const hopper = new HopperView(world, sprites);
  const score = el('p', { class: 'score-note', 'data-stat': 'score' });
  hud.append(score);
  const ghost = context.ghost && new GhostView(context.ghost, world, hud);
  let fallFollowShare = 0;
  let top = 0;

  /** Rows are made and removed just outside the view. A taller canvas shows that, so they fade. */
  function opacityAt(yInView: number): number {
    const { above, below } = viewport.overrun;
    const half = platform.height / 2;
    const alphaAbove =
      above > 0 ? (yInView - half + buildAheadPixels) / (buildAheadPixels - platform.height) : 1;
    const alphaBelow = below > 0 ? (view.height + half - yInView) / half : 1;
    return clamp(Math.min(alphaAbove, alphaBelow), 0, 1);
  }

  function drawEntity(entity: Entity, x: number, y: number, opacity: number): void {
    const kind = world.kindOf(entity);
    const sinceBounce = effects.bounces.secondsSince(world.serialOf(entity));
    const picture = PLATFORM_PICTURES[kind];
    if (picture) sprites.draw(picture, x, y + dip(sinceBounce), { alpha: opacity });
    else if (kind === 'floor')
      sprites.draw('floor', x, y - platform.height / 2, { alpha: opacity });
    else if (kind === 'spring') {
      const foot = y + spring.height / 2;
      // A spring is removed with its platform while it is still in view, so it fades first.
      const alpha = world.has(entity, Attached) ? clamp((view.height - foot) / 10, 0, 1) : 1;
      const name = sinceBounce < PRESSED_SECONDS ? 'spring-pressed' : 'spring';
      sprites.draw(name, x, foot + 1, { originY: 1, alpha: alpha * opacity });
    }
  }

  return {
    react(event) {
      if (event.type === 'bounced') hopper.land();
      effects.react(event);
    },
    reactToGhost: (event) => ghost?.react(event),
    project: ({ x, y }) => ({ x, y: y - top, scale: 1 }),
    draw(frame) {
      const at = interpolate(world, world.player, frame.alpha);
      const cameraY = cameraYAt(world, frame.alpha);
      // The simulation's camera never descends, but the drawn view follows a player who has fallen.
      if (world.status !== 'playing') fallFollowShare = ease(fallFollowShare, 1, 6, frame.elapsed);
      top = cameraY + fallFollowShare * (at.y - cameraY - view.height * 0.55);

      sprites.begin();
      drawPaper(top, cameraY + view.height - top);
      const hasPassedBest = drawBestLine(top, cameraY);
      if (hasPassedBest) effects.celebrate(at);
      effects.draw(sprites, top, frame);
      for (const entity of world.entities.all) {
        const { x, y } = interpolate(world, entity, frame.alpha);
        drawEntity(entity, x, y - top, opacityAt(y - cameraY));
      }
      ghost?.draw(sprites, top, frame);
      hopper.draw(at.x, at.y - top, frame);
      sprites.end();
      setText(score, formatNumber(world.stats.score));
    },
  };
}
