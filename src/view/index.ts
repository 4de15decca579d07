// `#view`: the drawing helpers that every game's view shares, so that one import line serves.
export * from './art.ts';
export * from './event-effects.ts';
export * from './interpolation.ts';
export * from './manifest.ts';
export * from './missions.ts';
export * from './motion.ts';
export * from './particles.ts';
export * from './popups.ts';
export * from './sound.ts';
export * from './sprites.ts';
export * from './stopwatches.ts';
export * from './ui/dom.ts';
export * from './ui/format.ts';
export * from './ui/hud.ts';
export * from './viewport.ts';
