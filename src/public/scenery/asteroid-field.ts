// The entry point `liftoff-arcade/scenery/asteroid-field`. docs/reference/view.md describes every export.
export { RocketHull } from '#view/asteroid-field/hull';
export { drawEntryMarker } from '#view/asteroid-field/marker';
export { pickupPose, rockPicture, tumble } from '#view/asteroid-field/poses';
export { drawStars } from '#view/asteroid-field/stars';
