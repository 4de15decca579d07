declare module 'zzfx' {
  export const ZZFX: {
    readonly sampleRate: number;
    buildSamples(...parameters: number[]): number[];
  };
}
