import { afterEach, expect, test, vi } from 'vitest';
import { Viewport } from '#view/viewport';

const WIDE = { width: 1280, height: 720 };

afterEach(() => vi.unstubAllGlobals());

/** A viewport on a page of this size, whose stage has its top left at (10, 20). */
function showIn(width, height, playArea = WIDE, barHeight = 0) {
  const lengths = {};
  const page = { getBoundingClientRect: () => ({ top: 0, bottom: height, width, height }) };
  const stage = {
    getBoundingClientRect: () => ({ left: 10, top: 20, width: lengths['--play-width'] }),
  };
  class Observer {
    observe() {}
  }
  vi.stubGlobal('ResizeObserver', Observer);
  vi.stubGlobal('MutationObserver', Observer);
  vi.stubGlobal('getComputedStyle', () => ({ paddingTop: `${barHeight}px` }));
  vi.stubGlobal('devicePixelRatio', 1);
  vi.stubGlobal('innerWidth', width);
  vi.stubGlobal('innerHeight', height);
  vi.stubGlobal('document', {
    getElementById: (id) => (id === 'play-area' ? stage : page),
    body: {
      toggleAttribute() {},
      style: { setProperty: (name, value) => (lengths[name] = parseFloat(value)) },
    },
  });
  const viewport = new Viewport({ scale: { resize() {} } });
  viewport.show(playArea, true);
  return viewport;
}

test('only a wide board is turned, and only for a clear gain', () => {
  expect(showIn(390, 844).isTurned).toBe(true);
  expect(showIn(768, 1024).isTurned).toBe(true);
  expect(showIn(700, 760).isTurned).toBe(false);
  expect(showIn(844, 390).isTurned).toBe(false);
  expect(showIn(844, 390, { width: 422, height: 552 }).isTurned).toBe(false);
});

test("the board shrinks to leave room for the HUD's bar", () => {
  expect(showIn(1280, 720, WIDE, 0).zoom).toBe(1);
  expect(showIn(1280, 720, WIDE, 72).zoom).toBeCloseTo(0.9);
});

test("turned, the board's right edge is at the top", () => {
  const viewport = showIn(360, 640);
  expect(viewport.onPage({ x: 1280, y: 0 })).toEqual({ x: 10, y: 20 });
  expect(viewport.onPage({ x: 0, y: 720 })).toEqual({ x: 370, y: 660 });
});

test.each([
  [360, 640],
  [640, 360],
])('at %i x %i, a push moves a body the same way on the page', (width, height) => {
  const viewport = showIn(width, height);
  const from = viewport.onPage({ x: 100, y: 200 });
  expect(viewport.fromPage(from)).toEqual({ x: 100, y: 200 });
  for (const x of [-1, -0, 0, 1]) {
    for (const y of [-1, -0, 0, 1]) {
      const input = viewport.toBoard({ x, y });
      expect(Object.values(input).filter((part) => Object.is(part, -0))).toEqual([]);
      const to = viewport.onPage({ x: 100 + 2 * input.x, y: 200 + 2 * input.y });
      expect(to).toEqual({ x: from.x + x, y: from.y + y });
      // In 3D, y is up.
      const seen = viewport.turnInSpace({ x: input.x, y: -input.y, z: 0 });
      expect([seen.x - x, seen.y + y].map(Math.abs)).toEqual([0, 0]);
    }
  }
});
