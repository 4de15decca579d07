/** What a site is made of. Files are given by their full paths. */
export interface Site {
  /** The module that calls `startArcade`, or whose default export is the site's one game. */
  readonly main: string;
  /** Whether `main` exports a game, instead of calling `startArcade`. */
  readonly exportsGame?: boolean;
  /** For the browser's tab, the installed app and the preview of a link. */
  readonly title: string;
  readonly description?: string;
  /** The name under the installed app's icon. The default is `title`. */
  readonly shortTitle?: string;
  /** The picture in the browser's tab. The default is the arcade's rocket. */
  readonly icon?: string;
  /** The installed app's icons. The default is `icon`. The purpose `apple` is for an iPhone. */
  readonly appIcons?: readonly { file: string; sizes: string; purpose?: 'maskable' | 'apple' }[];
  /** The picture that chat apps show for a link to the site. */
  readonly preview?: string;
  /** Leaves out each part of Phaser that is neither needed by the menus nor imported by a game. */
  readonly trimsPhaser?: boolean;
}
