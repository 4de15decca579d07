/** A random number for a run's id or seed. The simulation has its own, repeatable streams. */
export const randomUint32 = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
