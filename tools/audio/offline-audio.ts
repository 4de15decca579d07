declare global {
  interface Window {
    /** Plays frames until the recording is full, and returns its interleaved samples in base 64. */
    recordAudio(): Promise<{ base64: string; effectCount: number }>;
  }
}

export const SAMPLE_RATE = 48_000;
/** Left and right of the whole mix, of the effects alone, and of the music alone. */
export const CHANNELS = 6;

/**
 * Runs in the page, after the audio spy. Gives the arcade an audio context that renders only as frames are played, so
 * that the recording is exact however slow the machine is.
 */
export function installOfflineAudio([seconds, sampleRate, channels]: readonly number[]): void {
  const offline = new OfflineAudioContext(channels, Math.round(seconds * sampleRate), sampleRate);
  const [suspend, resume] = [offline.suspend.bind(offline), offline.resume.bind(offline)];
  const merger = new ChannelMergerNode(offline, { numberOfInputs: channels });
  merger.connect(offline.destination);
  const tap = (firstChannel: number): AudioNode => {
    const input = new GainNode(offline, { channelCount: 2, channelCountMode: 'explicit' });
    const splitter = input.connect(new ChannelSplitterNode(offline, { numberOfOutputs: 2 }));
    for (const side of [0, 1]) splitter.connect(merger, side, firstChannel + side);
    return input;
  };
  const [mix, ...stems] = [0, 2, 4].map(tap);
  let isRecording = false;
  Object.defineProperties(offline, {
    destination: { value: mix },
    state: { get: () => (isRecording ? 'running' : 'suspended') },
    suspend: { value: async () => {} },
    resume: { value: async () => {} },
  });
  Reflect.set(window, 'AudioContext', function () {
    return offline;
  });

  // The mixer connects the effects' volume to its limiter, and then the music's.
  const connect = Reflect.get(GainNode.prototype, 'connect');
  Reflect.set(GainNode.prototype, 'connect', function (this: GainNode, target: AudioNode) {
    if (target instanceof DynamicsCompressorNode && stems.length > 0)
      Reflect.apply(connect, this, [stems.shift()]);
    return Reflect.apply(connect, this, [target]);
  });

  // The music's timer has to follow the frames too.
  const timers = new Map<number, () => void>();
  let lastTimer = 0;
  Reflect.set(window, 'setInterval', (callback: () => void, ms: number) => {
    if (ms < 1000) timers.set(--lastTimer, callback);
    return lastTimer;
  });
  Reflect.set(window, 'clearInterval', (id: number) => timers.delete(id));

  window.recordAudio = async () => {
    isRecording = true;
    let rendering: Promise<AudioBuffer> | undefined;
    for (let frame = 1; frame < 60 * seconds; frame++) {
      const paused = suspend(frame / 60);
      if (rendering) await resume();
      rendering ??= offline.startRendering();
      await paused;
      window.runFrames(1, 1000 / 60);
      for (const callback of timers.values()) callback();
      while (window.soundsAwaited > 0) await new Promise((next) => setTimeout(next));
    }
    await resume();
    const buffer = await rendering!;
    const planes = Array.from({ length: channels }, (_, i) => buffer.getChannelData(i));
    const samples = new Float32Array(buffer.length * channels);
    for (let i = 0; i < samples.length; i++)
      samples[i] = planes[i % channels][Math.floor(i / channels)];
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([samples]));
    await new Promise((done) => reader.addEventListener('load', done));
    return {
      base64: (reader.result as string).split(',')[1],
      effectCount: window.soundsPlayed.length,
    };
  };
}
