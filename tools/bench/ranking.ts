import { onBusyMachine } from './busy-machine.ts';
import { inChromium } from './in-chromium.ts';
import { countFirsts, findSteps } from './ranking-page.ts';
import { judge } from './report.ts';

const tries = 20;

export async function checkRanking(): Promise<void> {
  console.log(
    `A system five times dearer than any other comes first on a busy machine, of ${tries}`,
  );
  const inNode = { steps: findSteps(), tries, isWorkbench: false };
  await inChromium(new URL('ranking-page.ts', import.meta.url), async (call) => {
    const inPage = { steps: await call<number>('findSteps'), tries, isWorkbench: true };
    await onBusyMachine(async () => {
      const report = (name: string, firsts: number): void => judge(name, firsts, { least: tries });
      report('Command line', countFirsts(inNode));
      report('Workbench, with the headers', await call('countFirsts', inPage, 'isolated'));
      report('Workbench, without', await call('countFirsts', inPage, 'plain'));
    });
  });
}
