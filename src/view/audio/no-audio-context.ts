// ZzFX makes an AudioContext as it loads. A worker has none, and needs none to build samples.
Object.assign(globalThis, { AudioContext: Object });
