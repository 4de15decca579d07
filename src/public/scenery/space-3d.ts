// The entry point `liftoff-arcade/scenery/space-3d`. docs/reference/view.md describes every export.
export { bodyOf, type Body, type DrawContext, type Drawer } from '#view/space-3d/body';
export { ChaseCamera, type Rig } from '#view/space-3d/camera';
export {
  drawComet,
  drawMeteor,
  drawMoon,
  POWER_UP_NAMES,
  powerUpDrawer,
  powerUpDrawers,
} from '#view/space-3d/drawers';
export { ahead, offset, Painter } from '#view/space-3d/painter';
export { blend, colourOf, CYAN, DANGER, FIRE, GREY, WHITE } from '#view/space-3d/palette';
export { Particles, type Bursts } from '#view/space-3d/particles';
export { drawPlanet } from '#view/space-3d/planet';
export { Scene3D } from '#view/space-3d/scene-3d';
export { ShipView } from '#view/space-3d/ship';
export { Sky } from '#view/space-3d/sky';
