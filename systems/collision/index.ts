import { Collider } from '../../src/components/index.ts';
import { defineResource } from '../../src/engine/resource.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';
import { ContactList, Contacts } from './contacts.ts';
import { Grid } from './grid.ts';
import { sweep } from './sweep.ts';

const Workspace = defineResource('CollisionWorkspace', () => ({
  grid: new Grid(),
  candidates: new ContactList(),
}));

/** Fills `Contacts` with the pairs that touched. What a contact means is up to later systems. */
export function collision(): System {
  return defineSystem({
    name: 'collision',
    query: [Collider],
    run(world, entities) {
      const contacts = world.resource(Contacts);
      contacts.count = 0;
      if (entities.length < 2) return;
      const { grid, candidates } = world.resource(Workspace);
      grid.fill(world, entities);
      grid.findCandidates(candidates);
      sweep(world, candidates, contacts);
    },
  });
}
