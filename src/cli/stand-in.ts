// Takes the place of Phaser and ZzFX in Node, where they can't load. A view that a manifest imports
// may use them as it loads, and gets nothing of use. The rules may not use them.

/** `loadGame` sets this while it imports a game. */
export const loading = { isUnderWay: false };

function use(): unknown {
  if (loading.isUnderWay) return anything;
  throw new Error('Only a view may call Phaser or ZzFX, as the rules also run without a browser.');
}

const anything = new Proxy(use, {
  get: (real, key): unknown =>
    key === Symbol.toPrimitive ? () => NaN : (Reflect.get(real, key) ?? anything),
}) as unknown as Record<string, unknown>;

export default anything;
// prettier-ignore
export const {
  Actions, Animations, BlendModes, Cache, Cameras, Class, Core, Curves, Data, Display, DOM, Events,
  Filters, Game, GameObjects, Geom, Input, Loader, Math, Physics, Plugins, Renderer, Scale,
  ScaleModes, Scene, Scenes, Sound, Structs, Textures, Tilemaps, Time, TintModes, Tweens, Utils,
  FOREVER, NONE, LEFT, RIGHT, UP, DOWN, VERSION, zzfx, ZZFX, ZZFXSound,
} = anything;
