import { runMain } from '#cli/run-main';
import { UsageError } from '#cli/usage-error';
import { runStep } from './run-step.ts';

// Quickest first, so that a mistake shows early.
const scripts = [
  'format:check',
  'lint',
  'typecheck',
  // The package's tests run together with the unit tests, which keeps the cores busier.
  'test:unit -- --project package',
  'test:browser',
];

await runMain((args) => {
  if (args.length > 0) {
    throw new UsageError(
      `npm test takes no arguments: give "${args[0]}" to test:unit or test:browser.`,
    );
  }
  for (const script of scripts) {
    console.log(`\n> ${script}`);
    runStep(`npm run --silent ${script}`);
  }
  console.log('\nAll checks passed.');
});
