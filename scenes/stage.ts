import Phaser from 'phaser';
import { STAGE, type Arcade } from '../src/app/arcade.ts';
import { allowedSeconds } from '../src/app/tick-clock.ts';
import type { GameView } from '../src/view/presentation.ts';
import { byId } from '../src/view/ui/dom.ts';

/** Draws the run and its HUD. It reads the world and never writes to it. */
export class StageScene extends Phaser.Scene {
  private view!: GameView;
  private animationTime = 0;

  constructor(private readonly arcade: Arcade) {
    super(STAGE);
  }

  create(): void {
    const { liveSession: session, viewport, quality, sound, data } = this.arcade;
    const { world } = session.simulation;
    const hud = byId('hud');
    viewport.show(session.presentation.playArea);
    if (session.presentation.is3D) quality.beginRun();
    this.animationTime = 0;
    const results = data.topResults(session.presentation, world.options);
    this.view = session.createView({ scene: this, world, viewport, quality, hud, sound, results });
    session.onEvent = (event) => this.view.react(event);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      hud.replaceChildren();
      viewport.hide();
    });
    this.draw(0);
  }

  override update(): void {
    const { screen, game, quality } = this.arcade;
    const isRunning = screen === 'play' || screen === 'splash';
    if (isRunning && game.is3D) quality.observe(this.game.loop.rawDelta);
    this.draw(
      isRunning ? allowedSeconds(this.game.loop.rawDelta) * this.arcade.liveSession.speed : 0,
    );
  }

  private draw(elapsed: number): void {
    const { viewport, quality, liveSession, game } = this.arcade;
    viewport.refresh(game.is3D ? quality.tier.resolution : 1);
    this.cameras.main.setOrigin(0).setZoom(viewport.zoom);
    this.animationTime += elapsed;
    this.view.draw({ alpha: liveSession.alpha, elapsed, time: this.animationTime });
  }
}
