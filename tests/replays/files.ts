import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
export const nameOf = ({ id, rulesVersion }) => `${id}-v${rulesVersion}.json`;
export const lossNameOf = ({ id, rulesVersion }) => `${id}-lost-v${rulesVersion}.json`;
const read = (name) => readFileSync(pathOf(name), 'utf8');

/** Every committed replay, with the end that it recorded. */
export function recordedReplays() {
  return readdirSync(pathOf('.'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const text = read(name);
      const { ticks, score, hashes } = JSON.parse(text);
      return { name, text, end: { ticks, score, hash: hashes.at(-1)[1] } };
    });
}

/** What every JavaScript engine must give: a function of probes.ts, its argument and its result. */
export function pins() {
  const ends = recordedReplays().map(({ name, text, end }) => ({
    name: `the end of ${name}`,
    call: ['replayEnd', text],
    result: end,
  }));
  const trails = readdirSync(pathOf('trails')).map((name) => {
    const editedGame = /^(.+)-edited-v1\.json$/.exec(name)?.[1];
    return {
      name: `the trail of ${name}`,
      call: editedGame ? ['editedTrail', editedGame] : ['replayTrail', read(name)],
      result: JSON.parse(read(`trails/${name}`)),
    };
  });
  return [...ends, ...trails];
}
