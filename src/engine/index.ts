// `#engine`: all that the rest of the source uses of the engine, so that one import line serves.
export * from './area.ts';
export * from './component.ts';
export * from './core-components.ts';
export * from './derive.ts';
export * from './edits.ts';
export * from './entities.ts';
export * from './errors.ts';
export * from './events.ts';
export * from './game.ts';
export * from './hasher.ts';
export * from './input.ts';
export * from './legs.ts';
export * from './maths.ts';
export * from './multi-leg.ts';
export * from './options.ts';
export * from './ordered-list.ts';
export * from './query.ts';
export * from './random.ts';
export * from './replay/format.ts';
export * from './replay/inputs.ts';
export * from './replay/parse.ts';
export * from './replay/playback.ts';
export * from './replay/seekable-playback.ts';
export * from './replay/tape.ts';
export * from './resource.ts';
export * from './run.ts';
export * from './schedule.ts';
export * from './seats.ts';
export * from './simulation.ts';
export * from './source-line.ts';
export * from './state.ts';
export * from './stats.ts';
export * from './string-codes.ts';
export * from './system.ts';
export * from './timeline.ts';
export * from './versions.ts';
export * from './world.ts';

// These use Valibot's types, which need the DOM's, and a user of the package may not have those.
/** @internal */
export * from './checks.ts';
/** @internal */
export * from './replay/document.ts';
