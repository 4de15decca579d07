import type { Arcade } from '#app/arcade';
import { loadCatalogue } from '#app/catalogue';
import { withLoadingScreen } from '#app/loading';
import type { button, Child } from '#view/ui/dom';

/** Opens the collection. All games that have evolutions have the same ones. */
export function collectionButton(arcade: Arcade, makeButton: typeof button): Child {
  const game = arcade.games.playable.find(({ builds }) => builds);
  if (!game) return undefined;
  const open = (): void =>
    withLoadingScreen(arcade, undefined, async () => {
      const catalogue = await loadCatalogue(game);
      return () => arcade.navigator.replace({ screen: 'collection', catalogue });
    });
  return makeButton('Collection', open);
}
