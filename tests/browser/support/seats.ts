/** From a screen with a Two players button, to tick 0 of a run on the two halves of the keyboard. */
export async function joinByKeys(player) {
  await player.button('Two players').first().click();
  await player.reaches('join');
  for (const key of ['KeyW', 'ArrowDown', 'Enter']) await player.press(key);
  await player.reaches('play');
}
