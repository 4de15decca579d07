import Phaser from 'phaser';
import { STAGE, type Arcade } from '../src/app/arcade.ts';
import { allowedSeconds } from '../src/app/tick-clock.ts';
import { byId } from '../src/view/ui/dom.ts';
import { showNotice } from '../src/view/ui/notices.ts';
import { mountRecordChase } from './parts/record-chase.ts';

const BLIND_NOTICE = 'The browser reset its graphics. Resume when the picture is back.';

/** Draws the run and its HUD. It reads the world and never writes to it. */
export class StageScene extends Phaser.Scene {
  private animationTime = 0;
  private watchRecord: (() => void) | undefined;

  constructor(private readonly arcade: Arcade) {
    super(STAGE);
  }

  create(): void {
    const { liveSession: session, viewport, quality, sound, data, views } = this.arcade;
    const { world } = session.simulation;
    const hud = byId('hud');
    viewport.show(session.presentation.playArea(world.rules));
    if (session.presentation.is3D) quality.beginRun();
    this.animationTime = 0;
    const results = data.scores.top(session.board);
    session.view = views.create(session.presentation, {
      scene: this,
      world,
      ghost: session.setup.ghost?.world,
      viewport,
      quality,
      hud,
      sound,
      results,
    });
    this.watchRecord = mountRecordChase(hud, this.arcade);
    // Before the step, as Phaser can't have a scene stopped in the middle of one.
    const beforeStep = (): void => this.pauseIfBlind();
    this.game.events.on(Phaser.Core.Events.PRE_STEP, beforeStep);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      this.game.events.off(Phaser.Core.Events.PRE_STEP, beforeStep);
      hud.replaceChildren();
      viewport.hide();
    });
    this.draw(0);
  }

  override update(): void {
    const { pace, game, quality } = this.arcade;
    const frameMs = this.game.loop.rawDelta;
    if (pace > 0 && game.is3D) quality.observe(frameMs);
    this.draw(allowedSeconds(frameMs) * pace);
  }

  /** While the WebGL context is lost nothing is drawn, so a run that is resumed pauses again. */
  private pauseIfBlind(): void {
    const { renderer, arcade } = this;
    const isBlind = 'contextLost' in renderer && renderer.contextLost;
    if (!isBlind || !['play', 'splash'].includes(arcade.screen)) return;
    arcade.pause();
    if (byId('notices').textContent.includes(BLIND_NOTICE)) return;
    showNotice(BLIND_NOTICE);
  }

  private draw(elapsed: number): void {
    const { viewport, quality, liveSession, game } = this.arcade;
    viewport.refresh(game.is3D ? quality.tier.resolution : 1);
    this.cameras.main.setOrigin(0).setZoom(viewport.zoom);
    this.animationTime += elapsed;
    const { view, alpha, aroundDraw } = liveSession;
    const draw = (): void => view?.draw({ alpha, elapsed, time: this.animationTime });
    if (aroundDraw) aroundDraw(draw);
    else draw();
    this.watchRecord?.();
  }
}
