import * as v from 'valibot';
import { FIGURES, SKINS, type Figure, type Skin } from '#view/skins/table';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';
import type { PlayerData } from './player-data.ts';
import { describeNews } from './unlocks.ts';

const LOOKS_KEY = 'looks-announced';
const UNLOCKS_KEY = 'unlocks-announced';
/** The screens that can show next after Quit, Restart, End run or a reload. */
const SCREENS_AFTER_A_RUN = ['home', 'landing', 'splash', 'play'];

/** One skin of one figure (a playable character). The screens call a skin a "look". */
export interface FigureSkin {
  readonly figure: Figure;
  readonly skin: Skin;
}

const keyOf = ({ figure, skin }: FigureSkin): string => `${figure}/${skin.id}`;

export function ownedFigureSkins({ achievements }: PlayerData): FigureSkin[] {
  const owned = achievements.ownedSkins();
  const all = FIGURES.flatMap((figure) => SKINS[figure].map((skin) => ({ figure, skin })));
  return all.filter(({ skin }) => owned.has(skin));
}

/** Shows one notice for each new skin, pilot, heat or evolution, however its run ended. */
export function announceWhatIsNew({ data, navigator }: Arcade): void {
  const [looks, unlocks] = [announcedUnder(data, LOOKS_KEY), announcedUnder(data, UNLOCKS_KEY)];
  navigator.onChange((from) => {
    const { route, screen, runRoute } = navigator;
    // The game-over screen shows them itself.
    const isOnGameOver = route?.screen === 'game-over' && !route.session.isTampered;
    const isSameRun = from && 'session' in from && from.session === runRoute?.session;
    if (!isOnGameOver && (isSameRun || !SCREENS_AFTER_A_RUN.includes(screen))) return;
    const notices = [newLooksNotice(data, looks), ...unlockNotices(data, unlocks)];
    if (!isOnGameOver) for (const notice of notices) if (notice) showNotice(notice);
  });
}

/** Marks these keys as announced, and returns those that were announced before. */
type Announce = (keys: Iterable<string>) => ReadonlySet<string>;

function announcedUnder({ localStore }: PlayerData, name: string): Announce {
  let announced = new Set<string>();
  return (keys) => {
    const before = new Set([...announced, ...(localStore.read(name, v.array(v.string())) ?? [])]);
    announced = new Set([...before, ...keys]);
    if (announced.size > before.size) localStore.tryToWrite(name, [...announced]);
    return before;
  };
}

function newLooksNotice(data: PlayerData, announce: Announce): string | undefined {
  const owned = ownedFigureSkins(data);
  const before = announce(owned.map(keyOf));
  const names = owned.filter((one) => !before.has(keyOf(one))).map(({ skin }) => skin.name);
  const isFirstVisit = before.size === 0;
  if (isFirstVisit || names.length === 0) return undefined;
  return `New look${names.length > 1 ? 's' : ''}: ${names.join(', ')}. See Missions on Home.`;
}

function unlockNotices(
  { unlocks, unlockStore }: PlayerData,
  announce: Announce,
): (string | false)[] {
  const news = unlocks.since(announce(unlockStore.keys));
  const opened = describeNews(news).join('. ');
  return [
    opened && `${opened}. Choose on the game's page.`,
    news.evolutions.length > 0 && 'Your collection of evolutions has grown. See it on Home.',
  ];
}
