import type { Listener } from '../../kernel/game';
import { listen } from '../../kernel/listener';
import type { RuleId } from '../../kernel/refusal';
import { entryFor } from '../../rules/entry';
import { hasTrait } from '../../rules/units';

const TRAITS: Readonly<Record<string, [title: string, text: string]>> = {
  scientist: ['Scientist', 'May enter the Hospital offices and the Laboratory, and Research there.'],
  forager: ['Forager', 'Rolls 2 dice to Forage and keeps either. Doubles double the find.'],
  tenacious: ['Tenacious', 'Rolls 1 die for each Hit: 4-6 prevents it.'],
  hardy: ['Hardy', 'Rolls 1 die for each Hit: 5-6 prevents it.'],
  'no-gunfire': ['No Gunfire', 'Cannot make Gunfire attacks.'],
  'catacomb-pass': ['Knows the Catacombs', 'Leaves the Catacombs without a roll.'],
  military: ['Military', 'A label with no effect of its own.'],
  police: ['Police', 'A label with no effect of its own.'],
  vehicle: ['Vehicle', 'Cannot ride in another Vehicle, such as a train.'],
  'surface-only': ['Above ground only', 'Never enters the tunnel.'],
  animal: ['Animal', 'Cannot build, restore order, ride a train or use the Borrowed Vehicle.'],
  'special-civilian': ['Special Civilians', 'Civilians, but neither ordinary nor heroic.'],
  looter: ['Looters', 'Hostile to the Zeds and the players alike.'],
  'non-combatant': ['Non-combatant', 'Never fights.'],
  'super-zed': ['Super-Zed', 'Drawn from a bag of its own, and leaves the game when killed.'],
  spreader: ['Spreader', 'A Zed that only a card brings in. It takes no room, and spreads Infection.'],
};

export const TRAIT_ENTRIES = Object.entries(TRAITS).map(([id, [title, text]]) =>
  entryFor('trait', 'Trait', { id, title, summary: text, text }),
);

const protects = (trait: string, title: string, rule: RuleId, faces: number[]): Listener =>
  listen({ id: rule, title }, { protection: (game, unit) => hasTrait(game, unit, trait) && faces });

export const TRAIT_LISTENERS = [
  protects('tenacious', 'Tenacious', 'hits.tenacious', [4, 5, 6]),
  protects('hardy', 'Hardy', 'hardy', [5, 6]),
];
