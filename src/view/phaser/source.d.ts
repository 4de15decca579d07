declare module 'phaser/src/*' {
  const part: object;
  export default part;
}
