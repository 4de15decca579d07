import * as v from 'valibot';
import { FIGURES, SKINS, type Figure, type Skin } from '#view/skins/table';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';

const ANNOUNCED_KEY = 'looks-announced';
/** The screens that can show next after Quit, Restart, End run or a reload. */
const SCREENS_AFTER_A_RUN = ['home', 'landing', 'splash', 'play'];

/** One skin of one figure (a playable character). The screens call a skin a "look". */
export interface FigureSkin {
  readonly figure: Figure;
  readonly skin: Skin;
}

const keyOf = ({ figure, skin }: FigureSkin): string => `${figure}/${skin.id}`;

export function ownedFigureSkins({ achievements }: Arcade['data']): FigureSkin[] {
  const owned = achievements.ownedSkins();
  const all = FIGURES.flatMap((figure) => SKINS[figure].map((skin) => ({ figure, skin })));
  return all.filter(({ skin }) => owned.has(skin));
}

/** Shows one notice for each newly earned skin, however the run that earned it ended. */
export function announceNewLooks({ data, navigator }: Arcade): void {
  const announced = new Set<string>();
  navigator.onChange((from) => {
    const { route, screen, runRoute } = navigator;
    // The game-over screen shows new skins itself.
    const isOnGameOver = route?.screen === 'game-over' && !route.session.isTampered;
    const isSameRun = from && 'session' in from && from.session === runRoute?.session;
    if (!isOnGameOver && (isSameRun || !SCREENS_AFTER_A_RUN.includes(screen))) return;
    for (const key of data.localStore.read(ANNOUNCED_KEY, v.array(v.string())) ?? [])
      announced.add(key);
    const isFirstVisit = announced.size === 0;
    const unannounced = ownedFigureSkins(data).filter((one) => !announced.has(keyOf(one)));
    if (unannounced.length === 0) return;
    for (const one of unannounced) announced.add(keyOf(one));
    data.localStore.tryToWrite(ANNOUNCED_KEY, [...announced]);
    if (isFirstVisit || isOnGameOver) return;
    const names = unannounced.map(({ skin }) => skin.name).join(', ');
    showNotice(`New look${unannounced.length > 1 ? 's' : ''}: ${names}. See Missions on Home.`);
  });
}
