import { expect, test } from 'vitest';
import { catalogue, listingsOf } from '../../src/games/catalogue.ts';
import { definitions } from '../../src/games/index.ts';

const outlines = (games) =>
  games.map(({ id, rulesVersion, options, buttons, crowd }) => [
    id,
    rulesVersion,
    options,
    buttons,
    crowd,
  ]);

test('the site knows the same games as the package', () => {
  expect(outlines(catalogue)).toEqual(outlines(definitions));
});

test.each(definitions)('the site fetches version $rulesVersion of $id', async (definition) => {
  expect(await Promise.all(listingsOf(definition.id).map((one) => one.fetch()))).toContain(
    definition,
  );
});
