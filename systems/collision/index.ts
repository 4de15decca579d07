import { Box, Collider } from '../../src/components/index.ts';
import { defineResource } from '../../src/engine/resource.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';
import { narrowToBoxes } from './boxes.ts';
import { ContactList, Contacts } from './contacts.ts';
import { Grid } from './grid.ts';
import { sweepSpheres } from './spheres.ts';

const BOXES = [Box];

const Workspace = defineResource('CollisionWorkspace', () => ({
  grid: new Grid(),
  candidates: new ContactList(),
}));

export interface CollisionSettings {
  /** The width after which x repeats, in a world whose sides are joined. */
  readonly wrapWidth?: number;
}

/** Fills `Contacts` with the pairs that touched. What a contact means is up to later systems. */
export function collision({ wrapWidth = 0 }: CollisionSettings = {}): System {
  return defineSystem({
    name: 'collision',
    query: [Collider],
    run(world, entities) {
      const contacts = world.resource(Contacts);
      contacts.count = 0;
      if (entities.length < 2) return;
      const { grid, candidates } = world.resource(Workspace);
      grid.fill(world, entities, wrapWidth > 0);
      grid.findCandidates(candidates);
      sweepSpheres(world, candidates, contacts, wrapWidth);
      if (world.query(BOXES).length > 0) narrowToBoxes(world, contacts, wrapWidth);
    },
  });
}
