import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
export const nameOf = ({ id, rulesVersion }) => `${id}-v${rulesVersion}.json`;

/** Every committed replay, with the end that it recorded. */
export function recordedReplays() {
  return readdirSync(pathOf('.'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const text = readFileSync(pathOf(name), 'utf8');
      const { ticks, score, hashes } = JSON.parse(text);
      return { name, text, end: { ticks, score, hash: hashes.at(-1)[1] } };
    });
}
