// Enough of Web Audio and of a worker to tell what is played when, and how loudly.

export const context = {
  state: 'running',
  currentTime: 0,
  resume: async () => {},
  addEventListener() {},
};

/** Every source that has been started. */
export const sources = [];

class FakeNode {
  context = context;
  target;

  connect(target) {
    return (this.target = target);
  }

  /** From here to the speakers. */
  gainAt(time) {
    return this.target?.gainAt(time) ?? 1;
  }
}

class FakeGain extends FakeNode {
  fades = [];
  gain = {
    value: 1,
    setTargetAtTime: (to, at, pace) => this.fades.push({ to, at, pace }),
    cancelScheduledValues: (from) => (this.fades = this.fades.filter(({ at }) => at < from)),
  };

  constructor(_context, { gain = 1 } = {}) {
    super();
    this.gain.value = gain;
  }

  override gainAt(time) {
    const begun = this.fades.filter(({ at }) => at <= time).toSorted((a, b) => a.at - b.at);
    const own = begun.reduce(
      (gain, { to, at, pace }, i) =>
        to + (gain - to) * Math.exp((at - (begun[i + 1]?.at ?? time)) / pace),
      this.gain.value,
    );
    return own * super.gainAt(time);
  }
}

class FakeSource extends FakeNode {
  constructor(_context, options) {
    super();
    Object.assign(this, options);
  }

  start(at) {
    sources.push(Object.assign(this, { at }));
  }
}

/** It lasts a second, and holds the request that it answers in place of samples. */
class FakeBuffer {
  duration = 1;
  request;

  copyToChannel([request]) {
    this.request = request;
  }
}

class FakeWorker extends EventTarget {
  postMessage(request) {
    const data = { channels: [[request]] };
    queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
  }
}

export const FAKES = {
  addEventListener: () => {},
  document: { addEventListener() {} },
  AudioContext: function () {
    return context;
  },
  AudioBuffer: FakeBuffer,
  AudioBufferSourceNode: FakeSource,
  DynamicsCompressorNode: FakeNode,
  StereoPannerNode: FakeNode,
  WaveShaperNode: FakeNode,
  GainNode: FakeGain,
  Worker: FakeWorker,
};
