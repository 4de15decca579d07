import Phaser from 'phaser';
import type { Arcade } from '#app/arcade';
import { applyTheme } from '#app/apply-theme';
import { PlaySession } from '#app/play-session';
import type { Session } from '#app/session';
import { DISPLAY_SCENE } from '#app/display';
import { allowedSeconds } from '#app/tick-clock';
import { clamp } from '#engine';
import type { GameView, Manifest } from '#view/manifest';
import { type Point } from '#view/motion';
import { outfitOf } from '#view/skins/table';
import { byId, mark } from '#view/ui/dom';
import { hudBar } from '#view/ui/hud';
import { mountBulletin } from './parts/bulletin.ts';
import { controlPicture } from './parts/controls-picture.ts';
import { mountGhostMarks } from './parts/ghost-marks.ts';
import { locate } from './parts/locate.ts';
import { mountMissionHud } from './parts/missions.ts';
import { mountScoreToBeat } from './parts/score-to-beat.ts';
import { mountUnlockHud } from './parts/unlocks.ts';

/** Less than 1, so that a player with one earphone misses nothing. */
const WIDEST_PAN = 0.75;

/** Draws the run and its HUD. It reads the world and never writes to it. */
export class DisplayScene extends Phaser.Scene {
  private session!: Session;
  private leg!: Manifest;
  private animationTime = 0;
  private hudUpdates: (() => void)[] = [];

  constructor(private readonly arcade: Arcade) {
    super(DISPLAY_SCENE);
  }

  create({ session }: { session: Session }): void {
    const { display, viewport, quality, sound } = this.arcade;
    const { leg, simulation } = session;
    this.session = session;
    this.leg = leg;
    this.animationTime = 0;
    applyTheme(this.arcade);
    mark(document.body, 'players', simulation.world.playerCount);
    viewport.show(leg.playArea(simulation.world.rules), leg.turnsOnPhones === true);
    if (leg.is3D) quality.beginRun();
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      session.showIn((display.view = undefined));
      byId('hud').replaceChildren();
      document.body.toggleAttribute('data-choosing', false);
      viewport.hide();
      sound.hushMusic(false);
    });
    this.draw(0);
  }

  override update(): void {
    const { display, quality, phaser } = this.arcade;
    const frameMs = phaser.loop.rawDelta;
    if (display.timeScale > 0 && this.leg.is3D) quality.observe(frameMs);
    // If the site has Phaser's tweens and timers, they follow the run's speed, and stop on pause.
    for (const name of ['tweens', 'time'] as const) {
      if (Object.hasOwn(this, name)) this[name].timeScale = display.timeScale;
    }
    this.draw(allowedSeconds(frameMs) * display.timeScale);
  }

  private draw(elapsed: number): void {
    const { display, viewport, quality } = this.arcade;
    // Without a WebGL context a view can neither be made nor resized.
    if (!display.canRender) return;
    const view = (display.view ??= this.createView());
    const { alpha } = this.session;
    viewport.refresh(this.leg.is3D ? quality.tier.resolution : 1);
    this.animationTime += elapsed;
    if (!this.leg.is3D) viewport.aim(this.cameras.main);
    const draw = (): void => view?.draw({ alpha, elapsed, time: this.animationTime });
    if (display.aroundDraw) display.aroundDraw(draw);
    else draw();
    for (const update of this.hudUpdates) update();
  }

  /** Where a point of the world is heard from: -1 is the left, and 1 the right. */
  private panOf(point: Point): number {
    // What has no place, such as the score, is at the origin.
    const seen = (point.x !== 0 || point.y !== 0) && locate(this.arcade, point);
    return seen ? WIDEST_PAN * clamp(2 * seen.x - 1, -1, 1) : 0;
  }

  private createView(): GameView | undefined {
    const { arcade, session } = this;
    const { viewport, quality, sound, data, loader, controls } = arcade;
    const play = session instanceof PlaySession ? session : undefined;
    const ghost = play?.ghosts.at(0)?.simulation;
    const { playerCount } = session.simulation.world;
    const loaded = loader.codeOf(session.leg);
    const view = loaded?.createView({
      scene: this,
      art: loaded.art,
      world: session.simulation.world,
      // A ghost that is in another leg has a different kind of world, so it is not drawn.
      ghost: ghost?.legNumber === session.simulation.legNumber ? ghost.world : undefined,
      outfit: outfitOf(data.settings.get('skins')),
      viewport,
      quality,
      hud: byId('hud'),
      sound,
      results: data.records.top(session.leaderboard),
      pictureOf:
        play &&
        ((control) => controlPicture(controls, session.simulation.leg, control, playerCount)),
    });
    session.showIn(view, (event) => {
      const eventSound = loaded?.sounds.get(event.type);
      sound.forEvent({ type: event.type, pan: this.panOf(event) }, () => {
        view?.react?.(event);
        if (eventSound) sound.play(eventSound);
      });
    });
    // The bar holds the pause button even if the view puts nothing in it.
    hudBar(byId('hud'));
    const mounts = [
      mountBulletin,
      mountGhostMarks,
      mountScoreToBeat,
      mountMissionHud,
      mountUnlockHud,
    ];
    this.hudUpdates = play ? mounts.map((mount) => mount(arcade, play)) : [];
    return view;
  }
}
