/** Runs in the page. Opens every pilot and heat, and fills Voyage's top ten with its widest rows. */
export function storeVeteran() {
  const store = (name, data) =>
    localStorage.setItem(`liftoff-arcade/${name}`, JSON.stringify({ version: 1, data }));
  for (let place = 0; place < 10; place++) {
    const id = `veteran-${place}`;
    store(`replay/${id}`, 'text');
    store(`result/${id}`, {
      id,
      game: 'voyage',
      rulesVersion: 2,
      options: { pilot: 'rabbit', heat: 10, twist: 'overcharged' },
      seed: 1,
      date: 1_790_500_000_000,
      stats: { score: 1_288_880 - place, leg: 3 },
      build: 'wingman:3,arc:3,recharge:2,magnet:3,blast:1',
      evolutions: ['fence', 'vortex', 'storm'],
      assisted: true,
    });
  }
  const unlocks = ['pilot/rabbit', 'pilot/owl', 'pilot/frog', 'heat/voyage/10', 'evolution/fence'];
  for (const name of ['unlocks', 'unlocks-announced']) store(name, unlocks);
  store('setting/heat', { voyage: 10 });
  store('setting/played', ['voyage']);
}

export async function visitAsVeteran(player, query, screen?) {
  await player.visit('', 'home');
  await player.page.evaluate(storeVeteran);
  await player.visit(query, screen);
}
