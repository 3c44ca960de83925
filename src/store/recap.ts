import type { Combat, CombatResult, Frame, Piece } from '../engine/app';

export interface Fight {
  combat: Combat;
  /** As they stood when it began: the fallen are no longer on the table. */
  pieces: Piece[];
  dice: number[] | null;
  result: CombatResult | null;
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

export function recapAfter(recap: Recap, frame: Frame): Recap {
  const { event } = frame;
  const { fight } = recap;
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
      const decides = fight && recap.fighting && !fight.result && event.dice.length > 1;
      return decides ? { fight: { ...fight, dice: event.dice }, fighting: true, roll } : { ...recap, roll };
    }
    case 'combat-result': {
      const { combat, dice, result, text } = event;
      const pieces = fight && !fight.result ? fight.pieces : frame.view.pieces;
      return { fight: { combat, pieces, dice, result }, fighting: true, roll: { dice, text } };
    }
    default:
      return fight?.result || event.type === 'phase' ? { ...recap, fighting: false } : recap;
  }
}
