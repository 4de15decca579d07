import type { Challenger } from '#storage/results';
import type { Manifest } from '../manifest.ts';
import { formatNumber } from './format.ts';
import { MEDAL_PICTURES, medalFor, type Outcome } from './medals.ts';

const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 64;
const TEXT_WIDTH = 540;
/** Where the art's subject is drawn, in pixels, and where it is in the art, as a part of its width. */
const [SUBJECT_X, SUBJECT_IN_ART] = [920, 0.54];
const NAVY = '#070b1f';
const NAVY_BYTES = [0x07, 0x0b, 0x1f, 0xff];

/** `y` is the baseline and `size` the font size, both in pixels. */
type TextStyle = { y: number; size: number; colour: string };

async function fetchPicture(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

function describeReply({ stats }: Outcome, { name, score }: Challenger): string {
  const verb = stats.score > score ? 'Beats' : stats.score < score ? 'Short of' : 'Level with';
  // The name is isolated, so that one written from right to left leaves the score in its place.
  return `${verb} ${name && `\u2068${name}\u2069's `}${formatNumber(score)}`;
}

/** Paints a picture of a result, for sharing. `notes` are lines of text under the score. */
export async function paintResult(
  canvas: HTMLCanvasElement,
  manifest: Manifest,
  outcome: Outcome,
  notes: readonly string[],
  answers?: Challenger,
): Promise<void> {
  const medal = medalFor(manifest, outcome);
  const [art, medalPicture] = await Promise.all([
    fetchPicture(manifest.card),
    medal && fetchPicture(MEDAL_PICTURES[medal]),
    document.fonts.ready,
  ]);
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const write = (text: string, { y, size, colour }: TextStyle): void => {
    context.font = `800 ${size}px Oxanium, system-ui, sans-serif`;
    context.fillStyle = colour;
    context.fillText(text, MARGIN, y, TEXT_WIDTH);
  };

  const artWidth = (HEIGHT * art.width) / art.height;
  context.fillStyle = NAVY;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(art, SUBJECT_X - SUBJECT_IN_ART * artWidth, 0, artWidth, HEIGHT);
  const shade = context.createLinearGradient(0.43 * WIDTH, 0, 0.66 * WIDTH, 0);
  shade.addColorStop(0, NAVY);
  shade.addColorStop(1, `${NAVY}00`);
  context.fillStyle = shade;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = manifest.accent;
  context.fillRect(0, HEIGHT - 12, WIDTH, 12);

  write('LIFTOFF ARCADE', { y: 96, size: 32, colour: '#aab5df' });
  write(manifest.title, { y: 166, size: 52, colour: manifest.accent });
  write(formatNumber(outcome.stats.score), { y: 330, size: 132, colour: '#fff' });
  notes.forEach((note, i) => write(note, { y: 400 + 54 * i, size: 42, colour: '#cdd5f5' }));
  write(answers ? describeReply(outcome, answers) : 'Can you beat it?', {
    y: 560,
    size: 48,
    colour: '#ffd75e',
  });
  if (medalPicture) context.drawImage(medalPicture, WIDTH - 200, 30, 170, 170);
}

/** Whether the canvas can be read. Anti-fingerprinting settings silently return noise instead. */
export function isReadable(canvas: HTMLCanvasElement): boolean {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // The corner should be navy, give or take the slight noise that milder privacy settings add.
  const { data } = context.getImageData(0, 0, 8, 8);
  return data.every((value, i) => Math.abs(value - NAVY_BYTES[i % 4]) < 8);
}

/** Synchronous, as a share sheet opens only just after a press, and `toBlob` can take too long. */
export function pngOf(canvas: HTMLCanvasElement, name: string): File {
  const [, base64] = canvas.toDataURL().split(',');
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new File([bytes], name, { type: 'image/png' });
}
