// Bundled, and run in each browser.
import { pictures as belt } from '#games/asteroids-overdrive/view/pictures';
import { pictures as tower } from '#games/jump-overdrive/view/pictures';
import { crewPictures, towerPictures } from '#games/voyage/view/pictures';
import { decodeArt, paintAtlas } from '#view/art';
import { decodeInSheets } from '#view/sheets';

const classic = import.meta.glob('#assets/{asteroids,jump}/sprites/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Paints an atlas, with a stand-in for Phaser's textures, and gives each picture's pixels by name. */
function pixelsOf(art) {
  const pixels = new Map();
  const create = (_, canvas) => ({
    add(name, _source, ...box) {
      const copy = Object.assign(document.createElement('canvas'), {
        width: box[2],
        height: box[3],
      });
      const context = copy.getContext('2d', { willReadFrequently: true });
      context.fillStyle = '#808080';
      context.fillRect(0, 0, copy.width, copy.height);
      context.drawImage(canvas, -box[0], -box[1]);
      pixels.set(name, context.getImageData(0, 0, copy.width, copy.height).data);
    },
  });
  paintAtlas({ get: () => ({}), exists: () => false, create }, 'atlas', art, 2);
  pixels.delete('__BASE');
  return pixels;
}

/** How many pictures were compared, and those that look different in a sheet than alone. */
export async function compareWithAlone() {
  const svgs = [belt, tower, towerPictures, crewPictures, classic].flatMap(Object.entries);
  const files = Object.fromEntries(
    svgs.map(([path, svg], i) => [`${i} ${path.split('/').at(-1)}`, svg]),
  );
  const [alone, inSheets] = [await decodeArt(files), await decodeInSheets(files)].map(pixelsOf);
  const different = [...alone].flatMap(([name, these]) => {
    const those = inSheets.get(name);
    const share =
      these.filter((value, i) => !(Math.abs(value - those[i]) < 40)).length / these.length;
    return share > 0.005 ? `${name}: ${share}` : [];
  });
  return { count: alone.size, different };
}

export const errorOf = (files) => decodeInSheets(files).then(String, ({ message }) => message);
