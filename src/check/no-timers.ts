function refuse(): never {
  throw new Error("A timer doesn't replay: count world.tick instead.");
}

/** No timer would fire while the plays run, so what it changes would go unseen. Starting one fails. */
export function withoutTimers<T>(action: () => T): T {
  const real = { setTimeout, setInterval };
  Object.assign(globalThis, { setTimeout: refuse, setInterval: refuse });
  try {
    return action();
  } finally {
    Object.assign(globalThis, real);
  }
}
