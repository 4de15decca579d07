import sounds from '#assets/arcade/sounds.json';
import type { Arcade } from '#app/arcade';
import type { PlaySession, Rival } from '#app/play-session';
import { compareStats } from '#storage/results';
import { byId, el, mark, paragraph, setText } from '#view/ui/dom';
import { formatNumber } from '#view/ui/format';
import { hudBar } from '#view/ui/hud';
import { describeResult } from '#view/ui/results';

/** Shows the score to beat on the HUD, if any. Returns a function to call on each frame. */
export function mountScoreToBeat(arcade: Arcade, play: PlaySession): () => void {
  const rivals = play.setup.plan?.rivals;
  return rivals ? mountRivals(arcade, play, rivals) : mountRecord(arcade, play);
}

/** Shows the player's own record, or in a daily run today's best. */
function mountRecord({ data, sound }: Arcade, play: PlaySession): () => void {
  const { manifest, leaderboard } = play;
  const { seed, stats } = play.simulation.world;
  const today = data.scores.todaysBest(leaderboard, seed);
  const best = today ?? data.records.top(leaderboard).at(0);
  if (!best || best.id === play.id) return () => {};
  const text = `${today ? 'Today' : 'Record'}: ${describeResult(manifest, best)}`;
  const label = hudBar(byId('hud')).appendChild(paragraph('chase', text));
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

/** Shows the next rival to beat, with the score that they had at the same tick. */
function mountRivals({ sound }: Arcade, play: PlaySession, rivals: readonly Rival[]): () => void {
  const [nameText, scoreText] = [el('bdi'), el('span')];
  const label = hudBar(byId('hud')).appendChild(paragraph('chase rival', nameText, scoreText));
  const { stats } = play.simulation.world;
  const lowestFirst = rivals.toSorted((a, b) => a.score - b.score);
  const countBeaten = (): number => lowestFirst.filter(({ score }) => stats.score > score).length;
  // The player may have passed some in an earlier leg.
  let beaten = countBeaten();
  return () => {
    if (countBeaten() > beaten) sound.play(sounds.record);
    beaten = countBeaten();
    const areAllBeaten = beaten === rivals.length;
    const { name, score, ghost } = lowestFirst[Math.min(beaten, rivals.length - 1)];
    const live = play.ghosts.find(({ playable }) => playable === ghost);
    const rivalScore = live?.simulation.world.stats.score ?? score;
    setText(nameText, name || 'Rival');
    setText(scoreText, areAllBeaten ? ' beaten!' : `: ${formatNumber(rivalScore)}`);
    mark(label, 'standing', Math.sign(stats.score - rivalScore));
    label.classList.toggle('beaten', areAllBeaten);
  };
}
