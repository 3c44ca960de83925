import { PHASE_NAMES, type Phase, type Recipe } from '../../engine/app';
import { type Cite, type Quote, quotesFor } from './quotes';

interface Lists<Item> {
  /** In the order in which it is done. */
  todo: Item[];
  /** What is easy to forget. */
  triggers: Item[];
  lookUp: Item[];
}

export interface Step extends Lists<Quote> {
  name: string;
}

const trains = { needs: 'trains' };
const rumors = { needs: 'rumors' };
const refugees = { needs: 'refugees' };
const hospital = { needs: 'hospital' };

const UNCHECKED: Cite = { id: 'infection.unchecked', needs: 'infection' };
const STATION: Cite = { id: 'train.station', withTable: true, ...trains };
const ARRIVALS: Cite[] = [
  { id: 'refugees.arrive', ...refugees },
  { id: 'rumor.place', ...rumors },
];
const RAILS = ['train.cost', 'train.turn', 'train.center', 'train.passengers', 'train.refugees', 'train.zeds-stop'].map(
  (id) => ({ id, ...trains }),
);
const FIGHTS: Cite[] = [
  { id: 'fight.attack' },
  { id: 'fight.retreat' },
  { id: 'hits.sides' },
  { id: 'hits.save', ...hospital },
  { id: 'basic.save', unless: 'hospital' },
];

const EVENT: Lists<Cite> = {
  todo: [{ id: 'round.sequence', paragraphs: [0] }],
  triggers: [{ id: 'players.pressure', paragraphs: [0] }],
  lookUp: [{ id: 'story.draw' }, { id: 'end.win' }, { id: 'end.lose' }],
};

const PHASE_LISTS: Record<Phase, Lists<Cite>> = {
  prfn: {
    todo: [
      { id: 'prfn.looters', paragraphs: [0, 2] },
      { id: 'prfn.escorts' },
      { id: 'prfn.refugees' },
      { id: 'train.cost', ...trains },
    ],
    triggers: [...ARRIVALS, { ...STATION, rulings: [1] }],
    lookUp: [{ id: 'refugees.move' }, ...RAILS.slice(1)],
  },
  infection: {
    todo: [{ id: 'infection.check' }, { id: 'infection.outbreak' }],
    triggers: [UNCHECKED, { id: 'story.draw', paragraphs: [1] }],
    lookUp: [{ id: 'zeds.arrive' }, { id: 'zeds.supply' }],
  },
  eat: {
    todo: [{ id: 'eat.cost' }],
    triggers: [{ id: 'rumor/giant-hardware-store', ...rumors }],
    lookUp: [{ id: 'hits.sides' }, { id: 'hits.save' }],
  },
  zeds: {
    todo: [
      { id: 'zeds.activate' },
      { id: 'zeds.arrive', needs: 'chaos' },
      { id: 'fight.attack', paragraphs: [0], unless: 'chaos' },
    ],
    triggers: [
      { id: 'zeds.goodbye', needs: 'barricades' },
      { id: 'train.destroyed', ...trains },
      { id: 'train.cover', ...trains },
      { id: 'rumor/ancient-cemetery', ...rumors },
      { id: 'action.defiant' },
      { id: 'refugees.devoured', ...refugees },
      UNCHECKED,
    ],
    lookUp: [
      ...FIGHTS,
      { id: 'zeds.supply' },
      { id: 'train.no-retreat', ...trains },
      { id: 'tunnel.catacombs', needs: 'tunnel' },
      { id: 'packs.other-track', needs: 'expansion-2' },
    ],
  },
  action: {
    todo: [{ id: 'rumor.wait', ...rumors }, { id: 'action.pay' }],
    triggers: [
      { id: 'action.chaos', needs: 'chaos' },
      STATION,
      ...ARRIVALS,
      { id: 'rumor.chaos', ...rumors },
      { id: 'rumor/pulsing-green-crystal', ...rumors },
      { id: 'rumor/weapons-control-office', ...rumors },
      { id: 'rumor/secret-air-force-base', ...rumors },
      { id: 'end.win', paragraphs: [0] },
    ],
    lookUp: [
      { id: 'action.move' },
      { id: 'action.shoot' },
      { id: 'action.forage', needs: 'supplies' },
      { id: 'basic.forage', unless: 'supplies' },
      { id: 'action.barricade', needs: 'barricades' },
      { id: 'action.heal', ...hospital },
      { id: 'action.discharge', ...hospital },
      { id: 'action.equip', ...refugees },
      { id: 'research.action', needs: 'research' },
      { id: 'tunnel.catacombs', needs: 'tunnel' },
      ...RAILS,
      ...['rumor.who', 'rumor.reveal', 'rumor.attach', 'rumor.secure'].map((id) => ({ id, ...rumors })),
      ...FIGHTS,
    ],
  },
  organization: {
    todo: [
      { id: 'organization.order', needs: 'chaos' },
      { id: 'basic.setup', paragraphs: [0], unless: 'infection' },
      { id: 'organization.order', paragraphs: [1], needs: 'infection', unless: 'chaos' },
      { id: 'board.no-entry' },
    ],
    triggers: [
      { id: 'train.order', rulings: [0], ...trains },
      { id: 'rumor/tall-mart', ...rumors },
      { ...UNCHECKED, needs: 'chaos' },
    ],
    lookUp: [],
  },
};

/** A round of one game: its Event card, then the phases that its level has. */
export function stepsOf(recipe: Recipe): Step[] {
  const step = (name: string, { todo, triggers, lookUp }: Lists<Cite>): Step => ({
    name,
    todo: quotesFor(recipe, todo),
    triggers: quotesFor(recipe, triggers),
    lookUp: quotesFor(recipe, lookUp),
  });
  return [step('Event', EVENT), ...recipe.phases.map((phase) => step(PHASE_NAMES[phase], PHASE_LISTS[phase]))];
}
