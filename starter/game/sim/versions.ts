// A replay belongs to one version of the rules. Once friends have links, put changes in a v2.
export { default as v1 } from './game.ts';
