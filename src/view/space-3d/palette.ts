import { mix } from '#view';

/** The tint that leaves a texture as it is. */
export const WHITE = 0xffffff;
/** The colour of the player's own light. */
export const CYAN = 0x4fd8ff;
/** The colour of a warning. */
export const DANGER = 0xff3b4e;
/** The colour of flames and blasts. */
export const FIRE = 0xff8a2a;
export const PALE_YELLOW = 0xffe9a8;
/** The colour of smoke and scrap. */
export const GREY = 0x8090b8;

/** The colour of each kind's glow and of its explosion. */
const KIND_COLOURS: Readonly<Record<string, number>> = {
  player: CYAN,
  meteor: 0xd08e5e,
  moon: 0xd5dcf0,
  alien: 0x55f07a,
  alienBolt: 0xff45dd,
  comet: 0x9fe4ff,
  planet: 0xb79bff,
  extraLife: 0x3ff2f2,
  health: 0x3df56e,
  shield: 0x3f86ff,
  rapidFire: 0xff8a1f,
  scoreMultiplier: 0xffdf33,
};

/** The colour of a kind of entity, or white if it has none. */
export const colourOf = (kind: string): number => KIND_COLOURS[kind] ?? WHITE;

/** The colour of empty space, the two colours of the nebula, and the fog's. */
export type SkyColours = Readonly<Record<'dark' | 'gas' | 'wisp' | 'fog', number>>;

/** The sky of each of Space Game's levels. */
export const SKIES: readonly SkyColours[] = [
  { dark: 0x030619, gas: 0x1650d8, wisp: 0x9a3ce0, fog: 0x111c52 },
  { dark: 0x020c16, gas: 0x08907f, wisp: 0x2f62f0, fog: 0x082f42 },
  { dark: 0x0a0419, gas: 0x4c1ca8, wisp: 0xd0387e, fog: 0x291050 },
  { dark: 0x0e0612, gas: 0x8c3c10, wisp: 0x1f6f9c, fog: 0x38182a },
  { dark: 0x0d020d, gas: 0x820c30, wisp: 0x3a34c0, fog: 0x360c2a },
];

/** Each planet's bands, from dark to light, and the colour of its atmosphere. */
export const PLANETS = [
  { bands: [0x7a2a1c, 0xd9682e, 0xf5b465, 0xfff0cf], atmosphere: 0xffa860 },
  { bands: [0x14307e, 0x1f74d0, 0x55cbe8, 0xe2fbff], atmosphere: 0x62c8ff },
  { bands: [0x3d1a78, 0x9040c0, 0xf07cb8, 0xffe0e8], atmosphere: 0xe58aff },
  { bands: [0x0c4a4c, 0x1d9a7c, 0x9fdc84, 0xf8f6c8], atmosphere: 0x7dffc8 },
];

/** The colour that is `amount` (0 to 1) of the way between two others. */
export function blend(from: number, to: number, amount: number): number {
  const red = mix(from >> 16, to >> 16, amount);
  const green = mix((from >> 8) & 255, (to >> 8) & 255, amount);
  return (red << 16) | (green << 8) | mix(from & 255, to & 255, amount);
}
