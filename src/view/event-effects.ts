import type { GameEvent } from '#engine';
import type { Point, Shake } from './motion.ts';
import type { Sound, SoundDefinition } from './sound.ts';

interface Effect<Bursts> {
  readonly sound?: SoundDefinition;
  /** The particles that fly out from the event's position, by style. */
  readonly particles?: Bursts;
  /** How far the camera shakes: in pixels in 2D, and in world units in 3D. */
  readonly shake?: number;
}

/** By event type. A key such as `'collected portal'` replaces the type's row for that one kind. */
export type EventEffects<Type extends string, Bursts = never> = Readonly<
  Partial<Record<Type | `${Type} ${string}`, Effect<Bursts>>>
>;

/** Plays the event's row of `table`, if it has a row. */
export function playEffect<Bursts>(
  event: Readonly<GameEvent>,
  table: EventEffects<string, Bursts>,
  outputs: { sound: Sound; shake?: Shake; particles?: { burst(bursts: Bursts, at: Point): void } },
): void {
  const effect = table[`${event.type} ${event.kind}`] ?? table[event.type];
  if (effect?.sound) outputs.sound.play(effect.sound);
  if (effect?.particles) outputs.particles?.burst(effect.particles, event);
  if (effect?.shake) outputs.shake?.kick(effect.shake);
}
