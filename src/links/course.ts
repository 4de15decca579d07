import { ArcadeError, type GameInfo } from '#engine';
import { TRAILING, unwrap } from './unwrap.ts';

// A course link is the site's address with a query, such as `?game=jump&seed=7&for=jump`.
// `for` keeps the seed to that one game.

/** Long enough for a query that a tracker has added parameters to. */
const MAX_QUERY_LENGTH = 2000;
/** Matches a space where mail wrapped the link: next to `=` or `&`, or in the word before one. */
const INNER_GAP = / (?=[\w-]{0,20}(=|&\w))|(?<=[=&]) /g;
/** The query, and the word after it. */
const QUERY = /^\?((?:[^ #]*&)?game=[^ #"<>\])]*)(?: ([\w-]+))?/i;

function matchQuery(text: string): RegExpExecArray | null {
  const plain = unwrap(text).replace(INNER_GAP, '');
  const start = plain.lastIndexOf('?', plain.search(/[?&]game=/i));
  return start < 0 ? null : QUERY.exec(plain.slice(start, start + MAX_QUERY_LENGTH));
}

export const holdsCourse = (text: string): boolean => matchQuery(text) !== null;

/** The query of the course link in a text. Mail may have broken its last value in two. */
export function courseIn(text: string, games: readonly GameInfo[]): string | undefined {
  const match = matchQuery(text);
  if (!match) return undefined;
  const [, query, nextWord = ''] = match;
  const value = query.slice(query.lastIndexOf('=') + 1);
  if (/^\d+$/.test(value) && /^\d/.test(nextWord)) {
    throw new ArcadeError(
      `The link may end in ${value} or in ${value}${nextWord}. Paste it on one line, by itself.`,
    );
  }
  const words = games.flatMap(({ id, options }) => [
    id,
    ...Object.values(options).flatMap((spec) => ('choices' in spec ? spec.choices : [])),
  ]);
  return words.includes(value + nextWord.replace(TRAILING, '')) ? query + nextWord : query;
}
