import { download, exportedFile } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { LINK, scoreAndQuit, scores } from './support/records.ts';
import { storedRuns } from './support/tabs.ts';

/** Runs in the page. The fault that is named in `sessionStorage` holds for the whole visit. */
function breakDatabase() {
  const { fault } = sessionStorage;
  const silent = () =>
    Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  if (fault === 'never opens') IDBFactory.prototype.open = silent;
  if (fault === 'never answers')
    IDBIndex.prototype.getAll = IDBObjectStore.prototype.getAllKeys = silent;
  if (fault !== 'throws') return;
  IDBFactory.prototype.open = () => {
    throw new DOMException('', 'UnknownError');
  };
}

const setFault = (page, fault) => page.evaluate((name) => (sessionStorage.fault = name), fault);

for (const fault of ['throws', 'never opens', 'never answers']) {
  test(`a database that ${fault} costs no run, and the export says what it lacks`, async ({
    page,
    player,
  }) => {
    await page.addInitScript(breakDatabase);
    await player.visit(LINK);
    await scoreAndQuit(player, 30);
    await player.playAndPause(45);
    await expect.poll(() => storedRuns(page)).toHaveLength(2);

    await setFault(page, fault);
    await player.visit(LINK);
    await expect(player.button('Continue')).toBeFocused();
    await scoreAndQuit(player, 60);
    await player.playAndPause(90);
    await player.visit(LINK);
    await expect(scores(page)).toHaveText(['80', '40']);
    await expect(page.getByText("database isn't working")).toBeVisible();
    await player.press('Enter', 'pause');
    expect((await player.state()).tick).toBe(90);

    await player.choose('Settings', 'settings');
    const { name, text } = await exportedFile(page, 'Export data');
    await expect(page.getByText('This export is not whole')).toBeVisible();
    expect([name, JSON.parse(text).runs.length]).toEqual(['liftoff-arcade-save-partial.json', 4]);

    await setFault(page, 'none');
    await player.visit(LINK);
    await player.click('Settings', 'settings');
    const { runs } = JSON.parse(await download(page, 'Export data'));
    expect(runs.filter(({ packed }) => packed)).toHaveLength(4);
    await expect(page.locator('.notice')).toHaveCount(0);
  });
}

test('a run that only the database knows of is waited for, and then comes first', async ({
  page,
  player,
}) => {
  await player.visit(LINK);
  await player.playAndPause(60);
  await expect.poll(() => storedRuns(page)).toHaveLength(1);
  await page.goto('./liftoff-arcade-LICENSE.txt');
  // As an earlier release leaves it.
  await page.evaluate(() => localStorage.removeItem('liftoff-arcade/tables'));
  await page.addInitScript(() => {
    const listen = Reflect.get(IDBRequest.prototype, 'addEventListener');
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      listen.call(this, type, (event) => setTimeout(() => listener(event), 2500));
    };
  });
  await player.visit(LINK);
  expect(await player.button('Continue').count()).toBe(1);
});

test('when the database is deleted, the top ten stays and the player is told', async ({
  page,
  player,
}) => {
  await player.visit(LINK);
  await scoreAndQuit(player, 30);
  await expect.poll(() => storedRuns(page)).toHaveLength(1);
  await page.goto('./liftoff-arcade-LICENSE.txt');
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('liftoff-arcade').onsuccess = done)),
  );
  await player.visit(LINK);
  await expect(page.getByText("deleted the arcade's database")).toBeVisible();
  await expect(scores(page)).toHaveText(['40']);
  await expect(player.button('Watch replay')).toHaveCount(0);
});

test.describe('with a quota of one byte from the first visit', () => {
  test.use({ isFirstVisit: true });

  test('a score outlasts a reload, and is exported', async ({ page, player, baseURL }) => {
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(baseURL);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await player.visit(LINK);
    await scoreAndQuit(player, 30);
    await expect(page.getByText('small reserve')).toBeVisible();
    await player.visit(LINK);
    await expect(scores(page)).toHaveText(['40']);
    await player.choose('Settings', 'settings');
    const { runs } = JSON.parse(await download(page, 'Export data'));
    expect(runs).toMatchObject([{ result: { ticks: 30 }, packed: expect.any(String) }]);
  });
});
