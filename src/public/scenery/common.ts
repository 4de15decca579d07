// The entry point `liftoff-arcade/scenery/common`. docs/reference/view.md describes every export.
export type { DrawContext, Drawer } from '#view/overdrive/draw-context';
export { loadWithSkins } from '#view/skins/decode';
