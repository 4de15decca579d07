// The entry point `liftoff-arcade/site`. docs/view.md describes every export.
export { startArcade, type ArcadeSpec } from '../start.ts';
