import { noise, ramp } from '#view';
import type { Body, DrawContext } from './body.ts';
import { ahead } from './painter.ts';
import { PLANETS, WHITE } from './palette.ts';
import { PLANET_EDGE, planetTexture } from './textures.ts';

const GRAVITY_RING_COUNT = 4;

/** Draws a planet, and how far its gravity reaches. */
export function drawPlanet({ painter, time }: DrawContext, body: Body, opacity = 1): void {
  const { id, at, growth, gravityRadius } = body;
  const { camera } = painter.space;
  const radius = body.radius * growth;
  const palette = Math.floor(noise(id, 0) * PLANETS.length);
  const { atmosphere } = PLANETS[palette];
  const toCamera = { x: camera.x - at.x, y: camera.y - at.y, z: camera.z - at.z };

  // A planet that passes close to the camera would hide the ship, so it turns translucent.
  const overlap = ramp(Math.hypot(toCamera.x, toCamera.y), radius + 1, radius) * ramp(at.z, -6, -2);
  const alpha = ramp(at.z, 4, 0.5) * Math.min(opacity, 1 - 0.7 * overlap);

  // The gravity well: rings that sink from the edge of its pull to its surface.
  const wellAlpha = growth * ramp(at.z, 6, 0);
  painter.flat('dashes', at, gravityRadius * growth, atmosphere, wellAlpha * 0.6, time * 0.1);
  for (let i = 0; i < GRAVITY_RING_COUNT && gravityRadius > 0; i++) {
    const progress = (time * 0.22 + i / GRAVITY_RING_COUNT) % 1;
    const reach = (gravityRadius + (body.radius - gravityRadius) * progress) * growth;
    const ringAlpha = wellAlpha * Math.sin(progress * Math.PI) * 0.5;
    painter.flat('dashes', at, reach, atmosphere, ringAlpha, progress * progress + i);
  }
  if (alpha < 0.01) return;

  painter
    .shape('planet', at, radius, WHITE, alpha)
    .setTexture(planetTexture(palette))
    .setTextureScroll(time * 0.02, 0)
    .setRotation(0.25, 0, noise(id, 1) - 0.5);

  // The atmosphere is a flat picture in front of the planet, sized to match the planet's outline.
  const distance = Math.hypot(toCamera.x, toCamera.y, toCamera.z);
  if (distance < radius * 1.2) return;
  const outline = ((distance - radius) * radius) / Math.sqrt(distance ** 2 - radius ** 2);
  const nearestPoint = ahead(at, toCamera, radius / distance);
  painter
    .shape('atmosphere', nearestPoint, outline / PLANET_EDGE, atmosphere, alpha)
    .lookAt(at.x - toCamera.x, at.y - toCamera.y, at.z - toCamera.z);
}
