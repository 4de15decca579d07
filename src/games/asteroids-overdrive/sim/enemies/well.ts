import { GravityWell } from '#components/index';
import { defineSystem, length, Not, perSecond, Position, Velocity } from '#engine';
import { BossPiece, Breakable, WindUp } from '#components/overdrive';
import { shatter } from '#systems/overdrive/breaking';
import { passingThreat } from '#systems/overdrive/enemies';
import { isInside, singleCrossing } from '../board.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';

const BODY = { radius: 30, reach: 60, speed: perSecond(120) };
/** The pull is under a third of the rocket's speed, so the rocket can always fly out. */
const WELL = { gravityRadius: 190, pull: perSecond(105) };
/** The pull on a rock, in pixels per tick squared. */
const ROCK_ACCELERATION = 0.07;

/** A gravity well bends the path of each rock that it reaches, and grinds up those that fall in. */
const bending = defineSystem<AsteroidsOverdriveWorld>({
  name: 'bending',
  queries: { wells: [GravityWell], rocks: [Breakable, Not(BossPiece, WindUp)] },
  run(world, { wells, rocks }) {
    const { x, y } = world.store(Position);
    const velocity = world.store(Velocity);
    for (const well of wells) {
      for (const rock of rocks) {
        const dx = x[well] - x[rock];
        const dy = y[well] - y[rock];
        const distance = length(dx, dy);
        // Off the board, a rock keeps to the path that its warning shows.
        if (distance > WELL.gravityRadius || !isInside(world, rock, 0)) continue;
        if (distance < BODY.radius) shatter(world, rock);
        else {
          velocity.x[rock] += (dx / distance) * ROCK_ACCELERATION;
          velocity.y[rock] += (dy / distance) * ROCK_ACCELERATION;
        }
      }
    }
  },
});

export const well: AsteroidsEnemy = {
  kinds: { well: passingThreat(BODY, (world, entity) => world.attach(entity, GravityWell, WELL)) },
  systems: [{ system: bending, before: 'wind-ups' }],
};

export const wells = singleCrossing('well', BODY, { cornerInset: 170 });
