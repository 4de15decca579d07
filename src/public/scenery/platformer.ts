// The entry point `liftoff-arcade/scenery/platformer`. docs/reference/view.md describes every export.
export { createBestLine } from '#view/platformer/best-line';
export { BrokenPlatforms } from '#view/platformer/broken-platforms';
export { cameraYAt } from '#view/platformer/camera';
export { GhostView } from '#view/platformer/ghost';
export { dip, PLATFORM_PICTURES, PRESSED_SECONDS } from '#view/platformer/platforms';
