import sounds from '#assets/jump-overdrive/sounds.json';
import platformer from '#assets/platformer/sounds.json';
import { Position } from '#components/index';
import { Threat } from '#components/overdrive';
import type { GameEvent } from '#engine/events';
import { defineQuery } from '#engine/query';
import type { ByKind } from '#view/overdrive/enemy-views';
import type { Sound, SoundDefinition } from '#view/sound';
import type { JumpOverdriveEvent, JumpOverdriveWorld } from '../sim/rules.ts';
import { enemies } from './drawers/index.ts';

/** By event type, and then by the kind of entity. `any` is for the kinds that aren't listed. */
const SOUNDS: Readonly<Partial<Record<JumpOverdriveEvent, ByKind<SoundDefinition>>>> = {
  bounced: {
    spring: platformer.spring,
    trampoline: sounds.trampoline,
    icePlatform: sounds.slip,
    any: platformer.bounce,
  },
  collected: { shoes: sounds.equip, propeller: sounds.propeller, jetpack: sounds.jetpack },
  broke: { any: platformer.snap },
  vanished: { any: platformer.puff },
  sprang: { any: sounds.shoeHop },
  lit: { any: sounds.fuse },
  detonated: { any: sounds.blast },
  fired: { any: sounds.shoot },
  charged: { any: sounds.reload },
  stomped: { any: sounds.stomp },
  glanced: { any: sounds.clink },
  destroyed: { any: sounds.pop },
  flightEnded: { any: sounds.unequip },
  inkRose: { any: sounds.ink },
  sank: { any: sounds.splash },
  rescued: { any: sounds.balloon },
};

const THREATS = defineQuery(Threat);

/** A plain bounce is raised by `pitch` semitones, so that the player hears the score chain grow. */
export function playSoundOf({ type, kind }: GameEvent, sound: Sound, pitch: number): void {
  const byKind = SOUNDS[type as JumpOverdriveEvent];
  const definition = byKind?.[kind] ?? byKind?.any;
  if (definition) sound.play(definition, definition === platformer.bounce ? pitch : 0);
}

/** Plays the sound of each enemy that has scrolled into view since the camera was at `lastY`. */
export function announceMonsters(world: JumpOverdriveWorld, sound: Sound, lastY: number): void {
  const { y } = world.store(Position);
  for (const threat of world.query(THREATS)) {
    const definition = enemies[world.kindOf(threat)]?.soundOnAppearing;
    if (definition && y[threat] < lastY && y[threat] >= world.stats.cameraY) sound.play(definition);
  }
}
