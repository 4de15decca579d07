// The entry point `liftoff-arcade/view`. docs/reference/view.md describes every export.
export { decodeArt, type Art } from '#view/art';
export { defineManifest, type ManifestSpec } from '#view/define-manifest';
export { playEffect, type EventEffects } from '#view/event-effects';
export { Interpolation } from '#view/interpolation';
export type { Frame, GameView, Manifest, Thing, ViewContext, ViewFactory } from '#view/manifest';
export type { Medals } from '#view/medal-grades';
export { ease, interpolate, isMotionReduced, noise, ramp, Shake, type Point } from '#view/motion';
export { Particles, type Bursts, type ParticleStyle } from '#view/particles';
export { Popups } from '#view/popups';
export { Sprites, type Pose } from '#view/sprites';
export { Stopwatches } from '#view/stopwatches';
export { el, picture, setAria, setText } from '#view/ui/dom';
export { formatNumber } from '#view/ui/format';
export { hudBar, hudMessages, mountScoreboard, showBanner } from '#view/ui/hud';
export type { Vector } from '#view/viewport';
