import { fall } from '#assets/jump/sounds.json';
import sounds from 'liftoff-arcade/assets/platformer/sounds.json';
import { clamp, type Entity } from 'liftoff-arcade/engine';
import { Attached } from 'liftoff-arcade/systems';
import {
  ease,
  interpolate,
  mountScoreboard,
  Particles,
  playEffect,
  Sprites,
  Stopwatches,
} from 'liftoff-arcade/view';
import type {
  Art,
  Bursts,
  EventEffects,
  GameView,
  ParticleStyle,
  ViewContext,
  ViewFactory,
} from 'liftoff-arcade/view';
import { loadWithSkins } from 'liftoff-arcade/scenery/common';
import {
  BrokenPlatforms,
  cameraYAt,
  createBestLine,
  dip,
  GhostView,
  PLATFORM_PICTURES,
  PRESSED_SECONDS,
} from 'liftoff-arcade/scenery/platformer';
import type { JumpEvent, JumpWorld } from '../sim/rules.ts';
import { HopperView } from './hopper.ts';
import { createPaper } from './paper.ts';

const pictures = import.meta.glob<string>(
  ['liftoff-arcade/assets/platformer/{sprites,effects}/*.svg', '#assets/jump/sprites/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

const STYLES = {
  dust: { picture: 'dust', lifeMs: 380, speed: 70, scale: [0.9, 0.3] },
  puff: { picture: 'puff', lifeMs: 550, speed: 80, scale: [1.5, 0.5] },
  crumbs: { picture: 'crumb', lifeMs: 700, speed: 120, scale: [0.8, 0.5], gravity: 700 },
  stars: { picture: 'star', lifeMs: 700, speed: 190, scale: [1.1, 0.3], spins: true },
} satisfies Record<string, ParticleStyle>;

const EFFECTS: EventEffects<JumpEvent, Bursts<typeof STYLES>> = {
  bounced: { sound: sounds.bounce },
  'bounced spring': { sound: sounds.spring, particles: { stars: 10 } },
  broke: { sound: sounds.snap, particles: { crumbs: 8 } },
  vanished: { sound: sounds.puff },
  died: { sound: fall },
};

export const load = (): Promise<ViewFactory> => loadWithSkins(pictures, createView);

/** Draws relative to the view's top, as the GPU's 32-bit floats are too coarse for a large y. */
function createView(context: ViewContext<JumpWorld>, art: Art): GameView<JumpEvent> {
  const { scene, world, hud, sound, viewport } = context;
  const { view, spring, platform, buildAheadPixels } = world.rules;
  viewport.fillHeight();
  const sprites = new Sprites(context, art);
  const drawPaper = createPaper(context, sprites);
  const drawBestLine = createBestLine(context, sprites, view.height / 2);
  const particles = new Particles(scene, art, STYLES);
  const brokenPlatforms = new BrokenPlatforms();
  /** When the player last bounced off each platform or spring, by its serial id. */
  const bounces = new Stopwatches<number>();
  const hopper = new HopperView(world, sprites);
  const updateScoreboard = mountScoreboard(hud, world.stats, ['score']);
  const ghost = context.ghost && new GhostView(context.ghost, world, hud);
  /** From 0 to 1: how far the view has moved down to follow a player who has fallen. */
  let fallFollowShare = 0;
  let top = 0;

  /** Rows are made and removed just outside the view. A taller canvas shows that, so they fade. */
  function opacityAt(yInView: number): number {
    const { above, below } = viewport.overrun;
    const half = platform.height / 2;
    const opacityAbove =
      above > 0 ? (yInView - half + buildAheadPixels) / (buildAheadPixels - platform.height) : 1;
    const opacityBelow = below > 0 ? (view.height + half - yInView) / half : 1;
    return clamp(Math.min(opacityAbove, opacityBelow), 0, 1);
  }

  function drawEntity(entity: Entity, x: number, y: number, opacity: number): void {
    const kind = world.kindOf(entity);
    const sinceBounce = bounces.secondsSince(world.serialOf(entity));
    const picture = PLATFORM_PICTURES[kind];
    if (picture) sprites.draw(picture, x, y + dip(sinceBounce), { alpha: opacity });
    else if (kind === 'floor')
      sprites.draw('floor', x, y - platform.height / 2, { alpha: opacity });
    else if (kind === 'spring') {
      const foot = y + spring.height / 2;
      // A spring is removed with its platform while it is still in view, so it fades first.
      const fade = world.has(entity, Attached) ? clamp((view.height - foot) / 10, 0, 1) : 1;
      const name = sinceBounce < PRESSED_SECONDS ? 'spring-pressed' : 'spring';
      sprites.draw(name, x, foot + 1, { originY: 1, alpha: fade * opacity });
    }
  }

  return {
    react(event) {
      const { type, id, kind, x, y } = event;
      playEffect(event, EFFECTS, { sound, particles });
      if (type === 'broke') brokenPlatforms.add(event, platform.width);
      if (type === 'vanished') {
        for (const side of [-1, 0, 1]) particles.burst({ puff: 4 }, { x: x + side * 22, y });
      }
      if (type !== 'bounced') return;
      hopper.land();
      bounces.start(id);
      if (kind === 'spring' || kind === 'floor') return;
      particles.burst({ dust: 5 }, { x, y: y - platform.height / 2 });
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
      if (hasPassedBest) particles.burst({ stars: 24 }, at);
      bounces.update(frame.time);
      particles.update(frame.elapsed, top);
      brokenPlatforms.draw(sprites, top, frame.time);
      for (const entity of world.entities.all) {
        const { x, y } = interpolate(world, entity, frame.alpha);
        drawEntity(entity, x, y - top, opacityAt(y - cameraY));
      }
      ghost?.draw(sprites, top, frame);
      hopper.draw(at.x, at.y - top, frame);
      sprites.end();
      updateScoreboard();
    },
  };
}
