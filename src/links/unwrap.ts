// Undoes what mail, chats and redirects do to a link on its way.

/** What chat apps leave on the end of a link that closed a sentence, a bracket or a quotation. */
export const TRAILING = /[\s.,;:!?)\]}>"'*_~…’”»`|/\\]{1,20}$/;

/** How many characters of a text are searched for a link. In a mail, attachments come last. */
export const SEARCHED_LENGTH = 250_000;
/** How many layers of percent-encoding are undone. Each redirect adds one. */
const MAX_ESCAPES = 3;
/** White space, with the `>` or `|` that a mail's reply puts before each line that it quotes. */
const GAP = /\s[\s>|]*/g;

/** The text with escapes decoded, invisible characters removed, and each line break made a space. */
export function unwrap(text: string): string {
  let plain = fromQuotedPrintable(text.slice(0, SEARCHED_LENGTH));
  for (let i = 0; i < MAX_ESCAPES; i++) plain = plain.replace(/(%[\dA-F]{2}){1,999}/gi, unescaped);
  return plain
    .replace(/&(amp;)+/gi, '&')
    .replace(/\p{Cf}|&shy;|<wbr ?\/?>/gu, '')
    .replace(/<br ?\/?>|&(gt|nbsp);/g, ' ')
    .replace(GAP, ' ');
}

/** Mail's source writes `=` as `=3D`, and ends each broken line with `=`. */
function fromQuotedPrintable(text: string): string {
  const joined = text.replace(/=\s[\s>|]*/g, '');
  if (!/(challenge|game)=3D/i.test(joined)) return text;
  // An address bar drops the line break but keeps its `=`, so not every `=XX` is an escape.
  return joined.replace(/=(?:3D|2[03E]|0[9AD])|(?:=[89A-F][\dA-F]){2,4}|=/gi, (found) =>
    found === '=' ? '' : found.replaceAll('=', '%'),
  );
}

/** Unlike `decodeURIComponent`, this takes bytes that are not UTF-8. */
function unescaped(escapes: string): string {
  return new URLSearchParams(`=${escapes}`).get('') as string;
}
