import { expect, test } from 'vitest';
import { Pad } from '#input/pad';
import { Seats } from '#input/seats';

const padAt = (index, id = 'Pad') => new Pad({ id, index, mapping: 'standard' });
const devicesOf = (seats) => [0, 1].map((seat) => seats.deviceIn(seat));

function seated(...pads) {
  const seats = new Seats();
  for (const pad of pads) seats.joinWithPad(pad);
  return seats;
}

test('a pad takes one seat however often it presses, and a third pad takes none', () => {
  const pads = [0, 1, 2].map((index) => padAt(index));
  expect(devicesOf(seated(pads[0], pads[0]))).toEqual([pads[0], undefined]);
  expect(devicesOf(seated(...pads))).toEqual([pads[0], pads[1]]);
});

test('a pad moves over for the left half, but no one is put out of a seat', () => {
  const pad = padAt(0);
  const seats = seated(pad);
  seats.joinWithHalf(0, 'keyboard');
  for (const seat of [0, 1]) seats.joinWithHalf(seat, 'touch');
  expect(devicesOf(seats)).toEqual(['keyboard', pad]);
});

test.each([
  ['by their models', [padAt(0, 'A'), padAt(1, 'B')], [padAt(1, 'A'), padAt(0, 'B')]],
  ['by their places', [padAt(0), padAt(1)], [padAt(0), padAt(1)]],
])('two pads that come back in the other order find their seats %s', (_, before, after) => {
  const seats = seated(...before);
  for (const pad of before) pad.isConnected = false;
  expect(seats.isFull).toBe(false);
  for (const pad of after.toReversed()) seats.replaceLostPad(pad);
  expect(devicesOf(seats)).toEqual(after);
});
