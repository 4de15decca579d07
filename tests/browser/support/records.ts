export const LINK = '?game=asteroids&seed=7';
export const rows = (page) => page.locator('tbody tr');
export const scores = (page) => rows(page).locator('td:nth-child(3)');

export async function scoreAndQuit(player, ticks) {
  await player.playAndPause(ticks);
  await player.click('Quit', 'landing');
}
