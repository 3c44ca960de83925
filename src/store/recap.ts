import type { Combat, CombatResult, Frame, GameEvent, Piece } from '../engine/app';
import { isBookkeeping } from './pacing';

export interface Fight {
  combat: Combat;
  /** As they stood when it began: the fallen are no longer on the table. */
  pieces: Piece[];
  dice: number[] | null;
  result: CombatResult | null;
  /** The Hits, falls and retreats that it has brought so far. */
  sequel?: Frame[];
}

export interface Roll {
  dice: number[];
  text: string;
}

/** The dice and the fight last shown. They stay after playback, so that no speed hides a result. */
export interface Recap {
  fight: Fight | null;
  /** The events being shown still belong to that fight. */
  fighting: boolean;
  roll: Roll | null;
}

export const NO_RECAP: Recap = { fight: null, fighting: false, roll: null };

const isOutcome = (event: GameEvent) =>
  event.type === 'hits' || event.type === 'killed' || (event.type === 'move' && event.how === 'retreat');

const strikes = ({ units }: GameEvent, { fighter, foes }: Combat) =>
  units.some((id) => id === fighter || foes.includes(id));

/** Once the result is in, a fight lasts for as long as its two sides are what the events are about. */
function goesOn(event: GameEvent, { combat, result }: Fight): boolean {
  if (event.drama || event.type === 'phase' || event.type === 'activate') return false;
  if (!result || isBookkeeping(event)) return true;
  return strikes(event, combat) && (event.type !== 'move' || isOutcome(event));
}

export function recapAfter(recap: Recap, frame: Frame): Recap {
  const { event } = frame;
  const { fight } = recap;
  const fighting = recap.fighting && fight !== null && goesOn(event, fight);
  switch (event.type) {
    case 'combat':
      return {
        fight: { combat: event.combat, pieces: frame.view.pieces, dice: null, result: null },
        fighting: true,
        roll: null,
      };
    case 'roll':
    case 'dice-changed': {
      const roll = { dice: event.dice, text: event.text };
      const decides = fighting && !fight.result && event.dice.length > 1;
      return { fight: decides ? { ...fight, dice: event.dice } : fight, fighting, roll };
    }
    case 'combat-result': {
      const { combat, dice, result, text } = event;
      const pieces = fight && !fight.result ? fight.pieces : frame.view.pieces;
      return { fight: { combat, pieces, dice, result }, fighting: true, roll: { dice, text } };
    }
    default:
      return fighting && isOutcome(event) && strikes(event, fight.combat)
        ? { ...recap, fight: { ...fight, sequel: [...(fight.sequel ?? []), frame] } }
        : { ...recap, fighting };
  }
}
