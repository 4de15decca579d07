import { defineComponent, float } from '../engine/component.ts';

/** Only shown: it rises with the level. */
export const Danger = defineComponent('Danger', { rating: float() });
