/** What the manifests of all Overdrive games share. */
export const overdriveDefaults = {
  theme: 'overdrive',
  turnsOnPhones: true,
  ignoresHeldButtons: true,
  rankBy: ['score'],
  remembers: ['stage'],
  extraColumns: ['stage'],
} as const;
