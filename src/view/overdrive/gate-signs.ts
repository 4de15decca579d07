import { Position } from '#engine';
import { perkOfGate } from '#systems/overdrive/gates';
import { el, setText, type Point, type Vector, type ViewContext } from '#view';
import { GATES } from './draw-context.ts';
import './gate-signs.css';
import { describePerk } from './perks.ts';

/** Mounts a sign for each of the two perk gates. Returns a function that refreshes the signs. */
export function mountGateSigns(
  { hud, world }: ViewContext,
  locate: (point: Point) => Vector,
): () => void {
  const signs = [0, 1].map(() => {
    const [name, text] = [el('strong'), el('span')];
    return { name, text, sign: el('p', { class: 'gate-sign', hidden: true }, name, text) };
  });
  hud.append(...signs.map(({ sign }) => sign));
  return () =>
    signs.forEach(({ name, text, sign }, i) => {
      const gate = world.query(GATES).at(i);
      sign.toggleAttribute('hidden', !gate);
      if (!gate) return;
      const { x, y, z } = world.store(Position);
      const perk = perkOfGate(world, gate);
      const onScreen = locate({ x: x[gate], y: y[gate], z: z[gate] });
      setText(name, perk.name);
      setText(text, describePerk(world, perk));
      sign.style.setProperty('--x', `${100 * onScreen.x}%`);
      sign.style.top = `${100 * onScreen.y}%`;
    });
}
