import sounds from '#assets/arcade/sounds.json';
import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { compareStats, type Challenger } from '#storage/results';
import { byId, el, mark, paragraph, setText } from '#view/ui/dom';
import { formatNumber } from '#view/ui/format';
import { describeResult } from '#view/ui/results';

/** Shows the score to beat on the HUD, if any. Returns a function to call on each frame. */
export function mountScoreToBeat(arcade: Arcade, play: PlaySession): () => void {
  const challenger = play.setup.plan?.challenger;
  return challenger ? mountRival(arcade, play, challenger) : mountRecord(arcade, play);
}

/** Shows the player's own record, or in a daily run today's best. */
function mountRecord({ data, sound }: Arcade, play: PlaySession): () => void {
  const { manifest, leaderboard } = play;
  const { seed, stats } = play.simulation.world;
  const today = data.scores.todaysBest(leaderboard, seed);
  const best = today ?? data.records.top(leaderboard).at(0);
  if (!best || best.id === play.id) return () => {};
  const text = `${today ? 'Today' : 'Record'}: ${describeResult(manifest, best)}`;
  const label = byId('hud').appendChild(paragraph('chase', text));
  const isAhead = (): boolean => compareStats(manifest.rankBy, stats, best.stats) < 0;
  // The player may have passed the record in an earlier leg, and has then heard the sound.
  const wasAhead = isAhead();
  let isBeaten = false;
  return () => {
    // A run that was edited, rewound or slowed can't beat the record.
    if (play.isTampered) return label.remove();
    if (isBeaten || !isAhead()) return;
    isBeaten = true;
    label.classList.add('beaten');
    label.textContent = today ? "Today's best beaten!" : 'Record beaten!';
    if (!wasAhead) sound.play(sounds.record);
  };
}

/** Shows the score that the sender of a challenge had at the same tick. */
function mountRival({ sound }: Arcade, play: PlaySession, { name, score }: Challenger): () => void {
  const scoreText = el('span');
  const label = byId('hud').appendChild(
    paragraph('chase rival', el('bdi', {}, name || 'Rival'), scoreText),
  );
  const { stats } = play.simulation.world;
  // The player may have passed the rival's score in an earlier leg.
  let wasBeaten = stats.score > score;
  return () => {
    const rivalScore = play.ghost?.simulation.world.stats.score ?? score;
    const isBeaten = stats.score > score;
    setText(scoreText, isBeaten ? ' beaten!' : `: ${formatNumber(rivalScore)}`);
    mark(label, 'standing', Math.sign(stats.score - rivalScore));
    label.classList.toggle('beaten', isBeaten);
    if (isBeaten && !wasBeaten) sound.play(sounds.record);
    wasBeaten = isBeaten;
  };
}
