import { checkSheets } from '../view/sheets-in-browser.ts';
import { test } from './support/fixture.ts';

test('pictures look in a sheet as they do alone', ({ page }) =>
  checkSheets({
    addScript: (content) => page.addScriptTag({ content }),
    evaluate: (task, value) => page.evaluate(task, value),
  }));
