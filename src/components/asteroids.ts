import { byte, defineComponent, float } from '../engine/component.ts';

/** Only shown: it rises with the level. */
export const Danger = defineComponent('Danger', { rating: float() });

/** While it is up, it takes the next hit. */
export const Shield = defineComponent('Shield', { isUp: byte() });
