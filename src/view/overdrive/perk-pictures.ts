import { pictureUrl } from '../ui/dom.ts';

const files = import.meta.glob<string>('#assets/overdrive/perks/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The perks' icons, renamed `perk-NAME` because a game often has a sprite called `NAME` too. */
export const perkPictures = Object.fromEntries(
  Object.entries(files).map(([path, svg]) => [path.replace('perks/', 'perk-'), svg]),
);

const urls = new Map<string, string>();

/** The URL of an icon for the HUD. A game has the icons already, so this makes no request. */
export function perkPictureUrl(id: string): string {
  const url = urls.get(id) ?? pictureUrl(files[`/assets/overdrive/perks/${id}.svg`]);
  urls.set(id, url);
  return url;
}
