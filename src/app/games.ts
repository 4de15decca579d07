import { byPlaceOnHome, type GameInfo } from '#engine';
import type { KnownGames } from '#storage/results';
import type { Manifest } from '#view/manifest';

/** The games that the arcade was started with. */
export class Games implements KnownGames {
  /** Every manifest, including tools such as the stress scene, which have no card on Home. */
  readonly all: readonly Manifest[];
  /** In the order of their cards on Home. */
  readonly playable: readonly Manifest[];
  /** The game at the top of Home. Its daily run extends the streak. */
  readonly featured: Manifest | undefined;
  /** Home's row of cards. A Classic game is a button on the card of its Overdrive game. */
  readonly cards: readonly { game: Manifest; classic?: Manifest }[];
  /** On a site of one game, that game. Its landing page stands in for Home. */
  readonly only: Manifest | undefined;
  /** A summary of every rules version of each game, available before the rules download. */
  readonly versions: readonly GameInfo[];

  constructor(manifests: readonly Manifest[]) {
    this.all = manifests.toSorted((a, b) => byPlaceOnHome(a.rules, b.rules));
    this.playable = this.all.filter(({ rules }) => !rules.isTool);
    this.only = this.all.length === 1 ? this.playable.at(0) : undefined;
    this.featured = this.playable.find(({ daily }) => daily);
    this.cards = this.playable
      .filter((one) => one !== this.featured && !this.find(one.overdriveOf ?? ''))
      .map((one) => {
        const overdrive = this.playable.find(({ overdriveOf }) => overdriveOf === one.id);
        return overdrive ? { game: overdrive, classic: one } : { game: one };
      });
    this.versions = this.all.flatMap(({ rules }) => rules.versions);
  }

  /** The playable game with this id. Tools are not included. */
  find(id: string): Manifest | undefined {
    return this.playable.find((manifest) => manifest.id === id);
  }
}
