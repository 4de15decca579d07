import type { Result } from '#storage/results';
import type { PilotId } from '#systems/overdrive/pilots';

const PILOT_EMOJI: Readonly<Record<PilotId, string>> = {
  fox: '🦊',
  rabbit: '🐰',
  owl: '🦉',
  frog: '🐸',
};

/** For each rules version, each leg's stage numbers. Home has no rules to read them from. */
// oxfmt-ignore
const STAGES = [
  [[1, 2], [3, 4, 5], [6, 7, 8]],
  [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
];

/** The digit of the stat `route` for a leg whose richer way was taken. */
const RICHER = '2';

/** How far a run got, as a line of emoji to share. A stage on a richer way is yellow. */
export function chart({ rulesVersion = 1, options, stats }: Result): string {
  const { stage, won, route = 0 } = stats;
  const emoji = [PILOT_EMOJI[options.pilot as PilotId] ?? PILOT_EMOJI.fox, '🚀', '🛸'];
  const legs = STAGES[Math.min(rulesVersion, STAGES.length) - 1].map((numbers, leg) => {
    const isRicher = String(route).padStart(emoji.length, '0')[leg] === RICHER;
    const square = (number: number, i: number): string => {
      if (!won && number >= stage) return number === stage ? '💥' : '⬛';
      return isRicher && i > 0 ? '🟨' : '🟩';
    };
    return emoji[leg] + numbers.map(square).join('');
  });
  return legs.join(' ') + (won ? ' 🏆' : '');
}
