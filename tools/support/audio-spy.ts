interface StartedBeat {
  /** When it is due, on the audio clock. */
  at: number;
  seconds: number;
  source: AudioBufferSourceNode;
}

declare global {
  interface Window {
    soundsPlayed: { seconds: number; gain: number; pan: number }[];
    beatsPlayed: StartedBeat[];
    /** How many sounds the worker has yet to synthesise. */
    soundsAwaited: number;
    /** The nodes that a sound passes through on its way to the speakers. */
    pathOf(node: AudioNode): AudioNode[];
  }
}

/** Runs in the page. Notes every effect that is started, and each beat of music. */
export function installAudioSpy(): void {
  Object.assign(window, { soundsPlayed: [], beatsPlayed: [], soundsAwaited: 0 });
  const targets = new WeakMap<AudioNode, AudioNode>();
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  Reflect.set(
    AudioNode.prototype,
    'connect',
    function (this: AudioNode, target: AudioNode, ...rest: number[]) {
      if (!targets.has(this)) targets.set(this, target);
      return Reflect.apply(connect, this, [target, ...rest]);
    },
  );
  window.pathOf = (node) => {
    const target = targets.get(node);
    return target ? [target, ...window.pathOf(target)] : [];
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    // Only music is given a time to start at.
    override start(at?: number, offset?: number): void {
      const [seconds, path] = [this.buffer?.duration ?? 0, window.pathOf(this)];
      const volume = path.findLast((node) => node instanceof GainNode) as GainNode;
      const panner = path.find((node) => node instanceof StereoPannerNode) as StereoPannerNode;
      if (at !== undefined) window.beatsPlayed.push({ at, seconds, source: this });
      else window.soundsPlayed.push({ seconds, gain: volume.gain.value, pan: panner.pan.value });
      super.start(at, offset);
    }
  };
  window.Worker = class extends Worker {
    constructor(...parameters: ConstructorParameters<typeof Worker>) {
      super(...parameters);
      // Added once, as Chromium counts even a repeated listener until it next collects garbage.
      this.addEventListener('message', () => window.soundsAwaited--);
    }

    override postMessage(message: unknown): void {
      window.soundsAwaited++;
      super.postMessage(message, {});
    }
  };
}

/** Runs in the page. The arcade is then silent, and spares the work of synthesis. */
export function removeAudio(): void {
  Reflect.deleteProperty(window, 'AudioContext');
}
