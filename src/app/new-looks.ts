import * as v from 'valibot';
import { FIGURES, SKINS, type Figure, type Skin } from '#view/skins/table';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';

const ANNOUNCED = 'looks-announced';
/** The screens that can show next after Quit, Restart, End run or a reload. */
const SCREENS_AFTER_A_RUN = ['home', 'landing', 'splash', 'play'];

/** A look is what the screens call one skin of one character. */
export interface Look {
  readonly figure: Figure;
  readonly skin: Skin;
}

const keyOf = ({ figure, skin }: Look): string => `${figure}/${skin.id}`;

export function ownedLooks({ achievements }: Arcade['data']): Look[] {
  const owned = achievements.ownedSkins();
  const looks = FIGURES.flatMap((figure) => SKINS[figure].map((skin) => ({ figure, skin })));
  return looks.filter(({ skin }) => owned.has(skin));
}

/** Shows one notice for each newly earned look, however the run that earned it ended. */
export function announceNewLooks({ data, navigator }: Arcade): void {
  const announced = new Set<string>();
  navigator.onChange((from) => {
    const { route, screen, runRoute } = navigator;
    // The game-over screen shows new looks itself.
    const isShown = route?.screen === 'game-over' && !route.session.isTampered;
    const isSameRun = from && 'session' in from && from.session === runRoute?.session;
    if (!isShown && (isSameRun || !SCREENS_AFTER_A_RUN.includes(screen))) return;
    for (const key of data.localStore.read(ANNOUNCED, v.array(v.string())) ?? [])
      announced.add(key);
    const isFirstVisit = announced.size === 0;
    const unannounced = ownedLooks(data).filter((look) => !announced.has(keyOf(look)));
    if (unannounced.length === 0) return;
    for (const look of unannounced) announced.add(keyOf(look));
    data.localStore.tryToWrite(ANNOUNCED, [...announced]);
    if (isFirstVisit || isShown) return;
    const names = unannounced.map(({ skin }) => skin.name).join(', ');
    showNotice(`New look${unannounced.length > 1 ? 's' : ''}: ${names}. See Missions on Home.`);
  });
}
