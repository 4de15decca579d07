/** By stage id: a file in the assets' `skies` folder, and a variation in music.json. */
export const STAGES: Readonly<Record<string, { sky: string; music: string }>> = {
  belt: { sky: 'the-belt', music: 'The Belt' },
  breakwater: { sky: 'breakwater', music: 'Breakwater' },
  cometRun: { sky: 'comet-run', music: 'Comet Run' },
  wormHollow: { sky: 'worm-hollow', music: 'Boss: the rock worm' },
  minefield: { sky: 'minefield', music: 'Minefield' },
  sinks: { sky: 'the-sinks', music: 'The Sinks' },
  hailstorm: { sky: 'hailstorm', music: 'Hailstorm' },
  wardensGate: { sky: 'wardens-gate', music: 'Boss: the Warden' },
  raiderCoast: { sky: 'raider-coast', music: 'Raider Coast' },
  spindleYard: { sky: 'spindle-yard', music: 'Spindle Yard' },
  glassGarden: { sky: 'glass-garden', music: 'Glass Garden' },
  elderDeep: { sky: 'elder-deep', music: 'Boss: the elder worm' },
  deadStar: { sky: 'dead-star', music: 'Boss: the Pulsar' },
};
