import { afterAll, expect, test, vi } from 'vitest';
import { courseLink, UrlParameters } from '#app/url-parameters';
import { games } from '../support/games.ts';

vi.stubGlobal('location', { href: 'http://host//?game=space#top' });
afterAll(() => vi.unstubAllGlobals());

function open(search) {
  const problems = [];
  return {
    urlParameters: new UrlParameters(search, games.all, (problem) => problems.push(problem)),
    problems,
  };
}

test.each([
  '?game=jump&seed=7.',
  '?game=jump&seed=7),',
  '?game=jump&seed=7%E2%80%9D',
  '?game=jump&amp;seed=7',
  '?game=jump&amp;amp;seed=7!',
  '?game=jump&amp%3Bseed=7',
  '?seed=7&game=jump.',
  '?game=jump&seed=7&for=jump.',
  '?game=Jump&seed=7',
  '?Game=JUMP&Seed=007',
  '?game=Doodle+Jump&seed=7',
  '?game=doodle-jump&seed=7/',
  '?game=jump&seed=7?utm_source=chat',
  '?game%3Djump%26seed%3D7',
  '?game=3Djump&seed=3D7',
  '?game=ju%0D%0Amp&se%E2%80%8Bed=%C2%AD7',
  '?game=jump&seed=7%23top',
])('%s is Doodle Jump on seed 7, and is mended in the address', (search) => {
  const { urlParameters, problems } = open(search);
  expect([urlParameters.manifest.id, urlParameters.courseOf('jump').seed, problems]).toEqual([
    'jump',
    7,
    [],
  ]);
  expect(urlParameters.linkTo('jump').searchParams.get('seed')).toBe('7');
});

test('a value that is wrong in itself is still reported', () => {
  expect(open('?seed=7.5').problems).toEqual([expect.stringContaining('"7.5"')]);
  expect(open('?for=jump&rules=9').problems).toEqual([expect.stringContaining('rules version')]);
});

test('a plain seed binds every game, and a copied link only its own', () => {
  expect(open('?game=jump&seed=7').urlParameters.courseOf('space').seed).toBe(7);
  const link = courseLink('asteroids', {
    seed: 7,
    rulesVersion: 1,
    options: { difficulty: 'hard' },
  });
  expect(link).toBe('http://host//?game=asteroids&seed=7&difficulty=hard&for=asteroids');
  const { urlParameters } = open(new URL(link).search);
  expect(urlParameters.courseOf('asteroids')).toEqual({
    seed: 7,
    rulesVersion: 1,
    options: { difficulty: 'hard' },
  });
  expect(open(urlParameters.linkTo(undefined).search).urlParameters.courseOf('jump')).toEqual({});
  urlParameters.leaveCourse();
  expect(urlParameters.linkTo('asteroids').search).toBe('?game=asteroids');
});

test("an option is read in any case, and the host's own parameters stay as they are", () => {
  const { urlParameters } = open('?key=a%2Bb%26seed%3D1&game=asteroids&difficulty=Hard&PROFILE.');
  expect(urlParameters.courseOf('asteroids')).toMatchObject({
    seed: undefined,
    options: { difficulty: 'hard' },
  });
  expect(urlParameters.opensWorkbench).toBe(true);
  expect(urlParameters.linkTo('asteroids').searchParams.get('key')).toBe('a+b&seed=1');
});

test('a link that is followed later takes the place of the first', () => {
  const { urlParameters } = open('?game=asteroids&seed=1&difficulty=hard&for=asteroids');
  urlParameters.follow('game=jump&seed=2');
  expect(urlParameters.courseOf('asteroids')).toEqual({ seed: 2, options: {} });
  expect(urlParameters.linkTo('jump').search).toBe('?game=jump&seed=2');
});

test("a copied course keeps its rules: version 1 in the last release's links, which name none", () => {
  const courseOf = (search) => open(search).urlParameters.courseOf('voyage');
  const old = { seed: 7, rulesVersion: 1, options: { twist: 'glass' } };
  expect(courseOf('?game=voyage&seed=7&twist=glass&for=voyage')).toEqual(old);
  const course = { seed: 7, rulesVersion: 2, options: { pilot: 'owl', heat: 3 } };
  expect(courseOf(new URL(courseLink('voyage', course)).search)).toEqual(course);
});

test('rules without for is of the named game alone', () => {
  const { urlParameters } = open('?game=voyage&seed=7&rules=1');
  const versions = ['voyage', 'jump-overdrive'].map(
    (id) => urlParameters.courseOf(id).rulesVersion,
  );
  expect(versions).toEqual([1, undefined]);
});

test.each([
  ['?game=voyage&pilot=badger', /pilot was ignored.*"badger".*fox, rabbit, owl, frog/],
  ['?game=voyage&heat=11', /heat was ignored.*0 to 10, not 11/],
  ['?game=voyage&heat=hot', /heat was ignored.*"hot"/],
  ['?game=voyage&pilot=owl&for=voyage', /pilot was ignored. Rules version 1 of voyage has none/],
])('%s is refused by name', (search, notice) => {
  expect(open(search).problems).toEqual([expect.stringMatching(notice)]);
});

test.each([
  ['players=3', /players was ignored.*1 to 2/],
  ['players=2&pilot2=cat', /pilot2 was ignored.*cat/],
  ['players=2&rules=1', /players was ignored. Rules version 1 of voyage has none/],
])('?%s is refused by name', (query, message) => {
  expect(open(`?game=voyage&${query}`).problems).toEqual([expect.stringMatching(message)]);
});
