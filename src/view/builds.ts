import type { SavedBuild } from '#storage/results';

// What the screens know of pilots, heat, perks and evolutions. Pictures and icons are URLs.

export interface Pilot {
  readonly id: string;
  readonly name: string;
  /** The rule that the pilot brings. */
  readonly text: string;
  readonly picture: string;
}

/** A perk or an evolution. */
export interface Upgrade {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
}

export interface HeldPerk extends Upgrade {
  readonly level: number;
}

/** What a player holds in one run. */
export interface Build {
  readonly perks: readonly HeldPerk[];
  readonly evolutions: readonly Upgrade[];
}

/** An evolution, with what it does and the two perks that make it. */
export interface Recipe extends Upgrade {
  readonly text: string;
  readonly base: HeldPerk;
  readonly partner: Upgrade;
}

/** Every perk and evolution, for the screens that have no run to read them from. */
export interface Catalogue {
  readonly perks: readonly Upgrade[];
  readonly evolutions: readonly Recipe[];
}

/** The part of a manifest for a game whose rules have the options `pilot` and `heat`. */
export interface Builds {
  /** The first is open from the start. */
  readonly pilots: readonly Pilot[];
  /** Heat N has the first N. */
  readonly heatRules: readonly { readonly name: string; readonly text: string }[];
  /** Lists what is in these rules. Its code is downloaded when it is first called. */
  catalogueOf(rules: unknown): Promise<Catalogue>;
}

/** A stored result's build. An id that only a newer arcade knows is left out. */
export function buildOf({ build = '', evolutions = [] }: SavedBuild, catalogue: Catalogue): Build {
  const perks = build.split(',').flatMap((pair) => {
    const [id, level] = pair.split(':');
    const perk = catalogue.perks.find((one) => one.id === id);
    return perk ? { ...perk, level: Number(level) } : [];
  });
  return { perks, evolutions: catalogue.evolutions.filter(({ id }) => evolutions.includes(id)) };
}
