import sounds from '#assets/arcade/sounds.json';
import type { Action } from '#input/actions';
import type { Pad, PadControl } from '#input/pad';
import type { Pilot } from '#view/builds';
import { div, el, hint, paragraph, setText, smallButton, type Child } from '#view/ui/dom';
import { pilotIn } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { fillSeatCard } from './parts/seat-card.ts';

/** How long two players who have joined get to see their controls, or to choose their pilots too. */
const WAIT_MS = { plain: 2000, withPilots: 4000 };

/** Where each of two players takes a seat, by pressing a button on their own device. */
export class JoinScene extends MenuScene<'join'> {
  private cards!: HTMLElement[];
  private status!: HTMLElement;
  private shown = '';
  private waitedMs = 0;

  protected render(): Child {
    const { navigator } = this.arcade;
    this.cards = [0, 1].map((seat) =>
      el('button', {
        type: 'button',
        class: 'seat-card',
        'data-seat': seat,
        'data-default': seat === 0,
      }),
    );
    this.cards.forEach((card, seat) =>
      card.addEventListener('click', (event) => this.onCard(seat, event)),
    );
    this.status = paragraph({ class: 'lead', role: 'status' });
    this.shown = '';
    this.update();
    const openKeys = (): void => navigator.push({ screen: 'keys', playerCount: 2 });
    return div(
      'panel wide',
      el('h1', {}, 'Two players'),
      this.status,
      div('seat-cards', this.cards),
      div('for-touch turn-hint', hint('Turn the screen on its side, and take a half each.')),
      div(
        'row sticky',
        smallButton('Back', this.back),
        div('for-keyboard', smallButton('Keys', openKeys)),
      ),
    );
  }

  protected override opened(): void {
    const { controls, loader } = this.arcade;
    super.opened();
    // Firefox would click the card that has the focus as Space, which is Fire, is released.
    for (const card of this.cards)
      card.addEventListener('keyup', (event) => event.preventDefault());
    loader.prefetch(this.route.manifest);
    controls.gamepads.capture((control, pad) => this.onPadControl(control, pad));
    this.onLeave(() => controls.gamepads.capture());
  }

  override update(): void {
    const { seats } = this.arcade.controls;
    this.refreshCards();
    const share = this.waitedMs / WAIT_MS[this.pilots.length > 1 ? 'withPilots' : 'plain'];
    this.status.style.setProperty('--share', String(share));
    setText(this.status, seats.isFull ? 'Get ready!' : 'Each press a button of your own');
    if (seats.isFull) this.waitedMs += Math.min(this.frameMs, 100);
    if (share >= 1) this.afterFrame(() => this.start());
  }

  protected override onKey(event: KeyboardEvent): void {
    const { controls } = this.arcade;
    const binding = controls.keysFor(2).bindingOf(event);
    const isOnButton = (event.target as Element).matches('.button');
    const pressesButton = isOnButton && (event.key === 'Enter' || event.key === ' ');
    if (!binding || pressesButton || event.key === 'Escape') return super.onKey(event);
    event.preventDefault();
    // Enter lies beside the arrows, so the player on the right may well press it.
    const isEnter = event.key === 'Enter';
    const { seat, action } = isEnter ? ({ seat: 1, action: 'fire' } as const) : binding;
    if (event.repeat || action === 'pause' || action === 'restart') return;
    if (controls.seats.deviceIn(seat) === 'keyboard') this.act(seat, action);
    else controls.seats.joinWithHalf(seat, 'keyboard');
    this.refreshCards();
  }

  private onPadControl(control: PadControl, pad: Pad): void {
    const { seats, gamepads } = this.arcade.controls;
    const action = gamepads.bindings.actionOf(control, pad);
    const seat = seats.seatOf(pad);
    if (seat >= 0) this.act(seat, action);
    else if (action === 'alt') this.back();
    else if (control.startsWith('b')) seats.joinWithPad(pad);
  }

  /** A click or a tap joins. Another leaves, unless it is on the pilot, which it changes. */
  private onCard(seat: number, { target }: Event): void {
    const { seats, device } = this.arcade.controls;
    const isOnPilot = this.pilots.length > 1 && (target as Element).closest('.seat-pilot');
    const half = device === 'touch' ? 'touch' : 'keyboard';
    if (seats.deviceIn(seat) === half) this.act(seat, isOnPilot ? 'right' : 'alt');
    else seats.joinWithHalf(seat, half);
    this.refreshCards();
  }

  /** What a press does once its player has joined. */
  private act(seat: number, action: Action | undefined): void {
    const { controls, data } = this.arcade;
    const { pilots } = this;
    if (action === 'alt') controls.seats.leave(seat);
    else if (action === 'fire' && controls.seats.isFull) this.afterFrame(() => this.start());
    else if ((action === 'left' || action === 'right') && pilots.length > 1) {
      const next = pilots.indexOf(this.pilotOf(seat) as Pilot) + (action === 'left' ? -1 : 1);
      const { id } = pilots[(next + pilots.length) % pilots.length];
      data.choosePilot(this.route.manifest, id, seat);
      this.fillCards();
    }
  }

  /** The pilots to choose from. A run that is waiting has its own already. */
  private get pilots(): Pilot[] {
    const { options, manifest } = this.route;
    return options ? [] : this.arcade.data.unlocks.pilotsIn(manifest);
  }

  private pilotOf(seat: number): Pilot | undefined {
    const { manifest, options = this.arcade.data.leaderboardOf(manifest, 2).options } = this.route;
    return pilotIn(manifest, options, seat);
  }

  /** A gamepad can leave its seat at any moment, so this runs on every frame. */
  private refreshCards(): void {
    const { controls } = this.arcade;
    const sitters = [0, 1].map((seat) => controls.seats.deviceIn(seat));
    // Of a gamepad, only what names it counts, and not what is pressed.
    const showing = JSON.stringify(sitters, ['id', 'index']);
    if (showing === this.shown) return;
    this.shown = showing;
    this.fillCards();
  }

  /** Any change starts the wait again. */
  private fillCards(): void {
    const { controls, sound } = this.arcade;
    if (this.cards[0].hasChildNodes()) sound.play(sounds.select);
    this.waitedMs = 0;
    this.cards.forEach((card, seat) => {
      const choice = { pilot: this.pilotOf(seat), canChange: this.pilots.length > 1 };
      fillSeatCard(card, controls, this.route.manifest, seat, choice);
    });
  }

  private start(): void {
    const { route, arcade } = this;
    if (!arcade.controls.seats.isFull) return;
    // Otherwise a download that failed would come back to this screen, which would start it again.
    arcade.navigator.goBack();
    route.proceed();
  }
}
