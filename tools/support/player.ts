import { expect, type Locator, type Page } from '@playwright/test';
import type { RunState } from '#engine/state';
import type { EntityState, Input, Run, Stats } from '#index';
import { evaluateInBulk } from './bulk.ts';

/** Runs in the page, as asking from outside takes more work than the page has to do. */
async function awaitScreen(wanted: string[]): Promise<string> {
  for (let tries = 0; ; tries++) {
    // Frames of no length let Phaser boot and switch scenes while no time passes.
    window.runFrames?.(1, 0);
    const screen = String(window.arcade?.screen);
    // A run that is resumed counts down first.
    while (document.querySelector('.play .count')) window.runFrames(1, 100);
    if (wanted.includes(screen) || tries === 100) return screen;
    await new Promise((resume) => setTimeout(resume, 10));
  }
}

/** What a person does at the arcade, and what can be read from `window.arcade`. */
export class Player {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async visit(query = '', screen = 'landing'): Promise<void> {
    await this.page.goto(`./${query}`);
    await this.reaches(screen);
  }

  screen(): Promise<string | undefined> {
    return this.page.evaluate(() => window.arcade?.screen);
  }

  /** Waits for this screen, or for any in a list. */
  async reaches(screen: string | string[]): Promise<void> {
    const wanted = [screen].flat();
    const read = (): Promise<string> =>
      this.page.evaluate(awaitScreen, wanted).catch(({ message }) => message);
    // One read nearly always does, and a poll costs more.
    if (wanted.includes(await read())) return;
    await expect.poll(read, { intervals: [25] }).toMatch(new RegExp(`^(${wanted.join('|')})$`));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name });
  }

  /** The one on this game's card on Home. */
  classicButton(game: string): Locator {
    return this.page.getByRole('group', { name: game }).getByRole('button', { name: 'Classic' });
  }

  /** From Home to a Classic game's landing page. */
  async openClassic(game: string): Promise<void> {
    await this.classicButton(game).click();
    await this.reaches('landing');
  }

  async click(name: string | RegExp, screen: string): Promise<void> {
    await this.button(name).click();
    await this.reaches(screen);
  }

  /** As `click`, by keyboard. */
  async choose(name: string | RegExp, screen: string): Promise<void> {
    await this.button(name).press('Enter');
    await this.reaches(screen);
  }

  async press(key: string, screen?: string): Promise<void> {
    await this.page.keyboard.press(key);
    if (screen) await this.reaches(screen);
  }

  /** Lets time pass through the real game loop. */
  frames(count: number, perSecond = 60): Promise<void> {
    return this.page.evaluate(([n, ms]) => window.runFrames(n, ms), [count, 1000 / perSecond]);
  }

  seconds(seconds: number): Promise<void> {
    return this.frames(Math.round(seconds * 10), 10);
  }

  /** From the landing page to the run's first screen. */
  async launch(): Promise<void> {
    await this.button('Play game!').press('Enter');
    if ((await this.screen()) === 'how-to') await this.press('Enter');
    await this.reaches(['splash', 'play']);
  }

  /** From the landing page to Get Ready. */
  async getReady(): Promise<void> {
    await this.launch();
    await this.reaches('splash');
  }

  /** From the landing page to tick 0 of play. */
  async start(): Promise<void> {
    await this.launch();
    await this.page.evaluate(() => {
      for (let i = 0; i < 100 && window.arcade.screen === 'splash'; i++) window.runFrames(1, 100);
    });
    await this.reaches('play');
  }

  /** Calls a method of the live run. */
  run(method: keyof Run, ...parameters: unknown[]): Promise<unknown> {
    return this.page.evaluate(
      ([name, all]) => Reflect.apply(window.arcade.run![name], undefined, all),
      [method, parameters] as const,
    );
  }

  state(): Promise<RunState> {
    return evaluateInBulk(this.page, () => window.arcade.run!.state());
  }

  async entity(kind: string): Promise<EntityState | undefined> {
    return (await this.state()).entities.find((entity) => entity.kind === kind);
  }

  /** Steps the run without drawing it. This is no edit, so the run still counts. */
  fastForward(inputs: Input[]): Promise<void> {
    const step = (all: Input[]): void => all.forEach((one) => window.arcade.run!.step(one));
    return evaluateInBulk(this.page, step, inputs);
  }

  idle(ticks: number): Promise<void> {
    return this.fastForward(Array.from({ length: ticks }, () => ({})));
  }

  /** From the landing page, plays this long and pauses. */
  async playAndPause(ticks: number): Promise<void> {
    await this.start();
    await this.idle(ticks);
    await this.press('Escape', 'pause');
  }

  /** Idles until the run is over, and returns its last stats. */
  async lose(): Promise<Stats> {
    await this.page.evaluate(() => {
      const run = window.arcade.run!;
      // A step after the end does nothing, and `state()` costs more than a step.
      for (let i = 0; i < 100_000 && (i % 60 > 0 || run.state().status !== 'over'); i++) run.step();
    });
    await this.reaches('game-over');
    return (await this.state()).stats;
  }
}
