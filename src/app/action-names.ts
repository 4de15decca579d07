import { buttonsOf, type GameInfo } from '#engine';
import { DIRECTIONS, type Action } from '#input/actions';
import { capitalise } from '#view/ui/format';

/** Every action that at least one game uses, with the games' names for it, joined by " / ". */
export function actionNames(games: readonly GameInfo[]): Map<Action, string> {
  const names = new Map<Action, Set<string>>();
  const add = (action: Action, name = capitalise(action)): unknown =>
    names.set(action, (names.get(action) ?? new Set<string>()).add(name));
  for (const direction of DIRECTIONS) add(direction);
  for (const { buttons } of games) {
    for (const button of buttonsOf(buttons)) add(button, buttons[button]);
  }
  add('pause');
  add('restart');
  return new Map([...names].map(([action, all]) => [action, [...all].join(' / ')]));
}
