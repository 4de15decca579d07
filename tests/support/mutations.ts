import fc from 'fast-check';

/** Every place in a JSON value, as its owner and key. */
const placesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** The JSON with some characters replaced, or with one of its values replaced or removed. */
export function mutationsOf(json: string) {
  const position = fc.noBias(fc.nat(json.length));
  const spliced = fc
    .tuple(position, fc.nat(8), fc.string({ maxLength: 3 }))
    .map(([at, cut, added]) => json.slice(0, at) + added + json.slice(at + cut));
  const odd = fc.constantFrom(undefined, null, -1, 0.5, 1e300, '', '__proto__', [], {});
  const replaced = fc.tuple(position, fc.oneof(odd, fc.jsonValue())).map(([at, value]) => {
    const root = JSON.parse(json);
    const places = placesIn(root);
    const [owner, key] = places[at % places.length];
    owner[key] = value;
    return JSON.stringify(root);
  });
  return fc.oneof(spliced, replaced);
}
