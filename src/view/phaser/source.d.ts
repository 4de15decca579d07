declare module 'phaser/src/*' {
  const part: { readonly prototype: object };
  export default part;
}
