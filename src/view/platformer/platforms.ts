/** The name of the picture for each kind of platform. */
export const PLATFORM_PICTURES: Readonly<Partial<Record<string, string>>> = {
  normalPlatform: 'normal',
  movingPlatform: 'moving',
  breakablePlatform: 'breakable',
  vanishingPlatform: 'vanishing',
};

/** How long a spring is drawn compressed after a bounce. */
export const PRESSED_SECONDS = 0.22;

/** How many pixels a platform has sunk, `seconds` after a bounce. */
export function dip(seconds: number): number {
  return seconds < 0.25 ? 4 * Math.sin((seconds / 0.25) * Math.PI) : 0;
}
