import type { Flow, Game } from '../../../kernel/game';
import { isTown } from '../../../rules/board/geography';
import { grantAction } from '../../../rules/cost';
import type { UnitKind } from '../../../rules/definitions';
import { gain } from '../../../rules/resources';
import { isFighter } from '../../../rules/roles';
import { rollFor } from '../../../rules/rolls';
import { freeFirstShot } from '../../level-1/effects/shared-abilities';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    sentOff?: boolean;
  }
}

const id = 'may-hauser';

function* scrimp(game: Game, rounds: number): Flow {
  const spec = {
    rule: id,
    purpose: 'Quartermaster',
    needs: 5,
    success: 'The Ammo is kept',
    failure: 'The Ammo is gone',
  };
  for (let left = rounds; left > 0; left--) if (yield* rollFor(game, spec)) gain(game, 'ammo', 1, id);
}

export const mayHauser: UnitKind = {
  id,
  title: 'Mrs. May Hauser',
  shortName: 'May',
  icon: 'winchester-rifle',
  role: 'hero',
  level: 1,
  strength: [3, 1],
  hits: [1, 1],
  move: 4,
  traits: [],
  summary: 'A crack shot who makes the Ammo last, and others fight harder.',
  ruling:
    'Quartermaster covers all Ammo, not only that of Gunfire, and is rolled once the action is over. Volunteer helps a unit once a round.',
  abilities: [
    {
      id: 'quartermaster',
      title: 'Quartermaster',
      kind: 'passive',
      text: 'While she is on a Town space or in Town Center, roll a die for each Ammo that you spend or lose. On 5-6 you keep it.',
      hooks: {
        afterLoss: (game, { resource, amount }, self) =>
          resource === 'ammo' && isTown(self.at) && (() => scrimp(game, amount)),
      },
    },
    {
      id: 'volunteer',
      title: 'Volunteer',
      kind: 'passive',
      text: 'From Level III she may enter a Hospital office. While she is there, a fighter that is discharged in the Action Phase gains 1 Action of its own, once a round.',
      hooks: {
        mayEnter: (_, { unit, place }, self) => unit === self && place === 'office',
        *discharged(game, unit, self) {
          if (self.at !== 'office' || game.world.phase !== 'action' || unit.thisRound.sentOff) return;
          unit.thisRound.sentOff = true;
          grantAction(game, [unit], id);
        },
      },
    },
    {
      id: 'combat-coach',
      title: 'Combat Coach',
      kind: 'passive',
      text: 'Every other fighter on her space has 1 more Strength in Hand-to-hand.',
      hooks: {
        fightStrength: (_, { fighter }, self) => fighter !== self && isFighter(fighter) && fighter.at === self.at && 1,
      },
    },
    {
      id: 'crack-shot',
      title: 'Crack Shot',
      kind: 'passive',
      text: 'She shoots with 1 shift, and keeps the best 2 of 3 dice.',
      hooks: {
        shotShift: (_, { shooter }, self) => shooter === self && 1,
        extraDice: (_, { unit, shooting }, self) => unit === self && shooting && 1,
      },
    },
    freeFirstShot,
  ],
};
