declare module 'phaser/src/*' {
  const part: { readonly prototype: object };
  export default part;
}

declare module 'phaser/src/math/index.js' {
  const part: typeof Phaser.Math;
  export default part;
}

declare module 'phaser/src/geom/index.js' {
  const part: typeof Phaser.Geom;
  export default part;
}

declare module 'phaser/src/display/index.js' {
  const part: typeof Phaser.Display;
  export default part;
}
