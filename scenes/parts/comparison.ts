import type { PlaySession } from '#app/play-session';
import type { PlayerData } from '#app/player-data';
import { hint, paragraph, type Child } from '#view/ui/dom';
import { formatDailyDate, formatNumber } from '#view/ui/format';
import { describeBest, describeResult } from '#view/ui/results';
import { verdictLine } from './verdict.ts';

const badge = (text: string): HTMLElement => paragraph('record', text);

/** The run's rank in its top ten, counted from 1, or 0 if the run is not in the top ten. */
export function placeInTopTen({ records, scores }: PlayerData, play: PlaySession): number {
  if (play.isTampered || !records.isLoaded || scores.wentFurtherElsewhere(play)) return 0;
  return records.top(play.leaderboard).findIndex(({ id }) => id === play.id) + 1;
}

export function dailyLabel({ setup, simulation }: PlaySession): string | undefined {
  if (!setup.plan?.isDaily) return undefined;
  const label = `Daily run, ${formatDailyDate(simulation.world.seed)}`;
  return setup.plan.earlierDay === undefined ? label : `${label} (not for the streak)`;
}

/** A few lines that compare a finished run with the player's records and with any rival. */
export function comparisonLines(data: PlayerData, play: PlaySession): Child[] {
  if (play.isPractice) return [hint('Practice sets no record.')];
  if (play.isTampered) return [hint(describeTampered(data, play))];
  const daily = dailyLabel(play);
  return [
    raceResult(play),
    againstRecords(data, play),
    daily && hint(daily),
    play.simulation.recording.isAssisted && hint('Assisted: played at a slower game speed.'),
  ];
}

/** For a new record, a line that says by how many points it beat the old record. */
export function marginOverOldRecord(data: PlayerData, play: PlaySession): Child {
  const [own, beaten] = data.records.top(play.leaderboard).map(({ stats }) => stats.score);
  if (placeInTopTen(data, play) !== 1 || beaten === undefined) return undefined;
  return hint(`${formatNumber(own - beaten)} more than your old best`);
}

function describeTampered({ scores }: PlayerData, play: PlaySession): string {
  const kept = scores.partBeforeTampering(play);
  if (!kept) return 'An edited, rewound or slowed run sets no record.';
  const result = describeResult(play.manifest, kept);
  const whatHappensToIt = kept.unfinished ? 'waits under Continue' : 'counts';
  return `The run before it was edited, rewound or slowed ${whatHappensToIt}: ${result}. What came after sets no record.`;
}

function againstRecords(data: PlayerData, play: PlaySession): Child {
  const { manifest, leaderboard, simulation } = play;
  if (!data.records.isLoaded) return hint('Any earlier results are out of reach just now.');
  if (data.scores.wentFurtherElsewhere(play))
    return hint('This run went further in another tab, and that counts.');
  const place = placeInTopTen(data, play);
  if (place === 1) return badge('New record!');
  if (data.scores.todaysBest(leaderboard, simulation.world.seed)?.id === play.id)
    return badge("Today's best!");
  const best = data.records.top(leaderboard).at(0);
  const rank = place ? `Number ${place} in your top ten. ` : '';
  return best && hint(rank + describeBest(manifest, leaderboard, best));
}

function raceResult({ setup: { ghost, plan }, simulation }: PlaySession): Child {
  const { score } = simulation.world.stats;
  if (plan?.rivals)
    return plan.rivals.map((rival) =>
      verdictLine(score, rival, { isChecked: rival.ghost !== undefined }),
    );
  return (
    ghost && verdictLine(score, { name: '', score: ghost.replay.score }, { unnamed: 'the ghost' })
  );
}
