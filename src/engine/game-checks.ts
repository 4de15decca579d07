import * as v from 'valibot';
import { AFunction, AName, AnObject, recordOf, satisfying } from './checks.ts';
import { BUTTONS } from './input.ts';
import { PHASES } from './schedule.ts';
import type { Stat } from './stats.ts';
import { SystemSchema } from './system.ts';

const isOption = ({ choices, initial, min, max }: Record<string, never>): boolean =>
  v.is(v.array(v.string()), choices)
    ? initial === undefined || (choices as string[]).includes(initial)
    : [min, initial, max].every(Number.isInteger) && min <= initial && initial <= max;

const AStat = satisfying('made by stat(), from a component and one of its fields', (stat: Stat) =>
  Object.hasOwn(stat.component?.fields ?? {}, stat.field),
);

export const ScheduleSchema = recordOf(v.array(SystemSchema, 'a list of systems'), PHASES);

export const GameSpecSchema = v.object(
  {
    id: AName,
    dimensions: v.picklist([2, 3], '2 or 3'),
    seats: v.optional(v.picklist([1, 2], '1 or 2')),
    rules: AnObject,
    options: recordOf(satisfying('{ choices, initial } or { min, max, initial }', isOption)),
    buttons: recordOf(AName, BUTTONS),
    events: v.array(AName, 'a list of names'),
    kinds: recordOf(AFunction),
    stats: v.pipe(recordOf(AStat), v.looseObject({ score: AStat }, 'made by stat()')),
    freezesWhileDying: v.boolean('true or false'),
    capacity: AFunction,
    populate: AFunction,
    createBot: AFunction,
    schedule: AFunction,
  },
  'an object',
);
