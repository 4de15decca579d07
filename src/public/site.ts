// The entry point `liftoff-arcade/site`. docs/reference/view.md describes every export.
export { startArcade, type ArcadeSpec } from '../start.ts';
