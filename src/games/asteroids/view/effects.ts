import sounds from '#assets/asteroids/sounds.json';
import type { Bursts, EventEffects, ParticleStyle } from 'liftoff-arcade/view';
import type { AsteroidsEvent } from '../sim/rules.ts';

export const PARTICLE_STYLES = {
  trail: { picture: 'ember', lifeMs: 420, speed: 36, scale: [1.3, 0.2] },
  smoke: { picture: 'smoke', lifeMs: 1300, speed: 55, scale: [1.2, 4], depth: 2 },
  fire: { picture: 'ember', lifeMs: 650, speed: 190, scale: [4, 0.6], depth: 2 },
  sparks: { picture: 'spark', lifeMs: 800, speed: 420, scale: [1.4, 0.2], depth: 2 },
  chips: { picture: 'chip', lifeMs: 900, speed: 260, scale: [1.5, 0.6], spins: true, depth: 2 },
  shards: { picture: 'shard', lifeMs: 800, speed: 340, scale: [1.5, 0.6], spins: true, depth: 2 },
  motes: { picture: 'mote', lifeMs: 900, speed: 320, scale: [1.6, 0.2], depth: 2 },
  glints: { picture: 'star', lifeMs: 600, speed: 150, scale: [1.6, 0.3], depth: 2 },
  ring: { picture: 'ring', lifeMs: 520, speed: 0, scale: [0.3, 2.2], depth: 2 },
} satisfies Record<string, ParticleStyle>;

export const EFFECTS: EventEffects<AsteroidsEvent, Bursts<typeof PARTICLE_STYLES>> = {
  appeared: { sound: sounds.shieldAppear, particles: { ring: 1 } },
  expired: { sound: sounds.expire, particles: { glints: 10 } },
  collected: { sound: sounds.collect, particles: { ring: 1, glints: 18 } },
  levelUp: { sound: sounds.levelUp },
  destroyed: { particles: { chips: 16, smoke: 5 } },
  shieldLost: { sound: sounds.shieldBreak, particles: { shards: 28, ring: 1 }, shake: 8 },
  died: { sound: sounds.death, particles: { fire: 18, sparks: 40, ring: 1 }, shake: 16 },
  'appeared portal': { sound: sounds.portalOpen, particles: { ring: 1 } },
  'collected portal': { sound: sounds.collect, particles: { ring: 1, motes: 44 } },
};
