import { TRACK_NAMES } from '../board/map';
import { EVENT_CARDS } from '../cards/all-events';
import { RESEARCH_CARDS } from '../cards/all-research';
import { STORY_CARDS } from '../cards/all-stories';
import type { Card, EventCard, UnitKind } from '../core/definitions';
import type { Entry, EntryKind } from '../core/entry';
import type { Role } from '../core/words';
import { HOUSE_RULES } from '../house/house-rules';
import { PARTS } from '../research/super-weapon';
import { sayStoryTrack } from '../round/story';
import { RUMORS } from '../rumors/all-rumors';
import { TRAIN_KINDS } from '../trains/train';
import { UNIT_KINDS } from '../units/all-units';
import { TRAITS } from '../units/traits';
import { UNIT_MARKERS } from '../units/unit-markers';

const ROLE_LABELS: Record<Role, string> = {
  hero: 'Hero',
  heroic: 'Heroic Civilians',
  special: 'Special Civilians',
  civilians: 'Ordinary Civilians',
  troops: 'Troops',
  vehicle: 'Freight train',
  refugees: 'Refugees',
  villagers: 'Villagers',
  looters: 'Looters',
  zed: 'Ordinary Zeds',
  'super-zed': 'Super-Zeds',
  spreader: 'Spreader',
};

const STAGE_LABELS = { start: 'Starting', early: 'Early', late: 'Late', breakthrough: 'Breakthrough' };
const RUMOR_LABELS = { attach: 'Attach', place: 'Place', secure: 'Secure' };

type Fact = [string, string];

function entry(kind: EntryKind, label: string, card: Card & { level?: number }, facts: (Fact | false)[] = []): Entry {
  const { id, title, summary, text, icon, ruling, level } = card;
  return {
    kind,
    label,
    id,
    title,
    summary,
    text,
    icon,
    ruling,
    level,
    facts: facts.filter((fact) => fact !== false),
    abilities: [],
    traits: [],
  };
}

function unitEntry(kind: UnitKind): Entry {
  const fights = kind.hits[1] > 0;
  const facts: (Fact | false)[] = [
    fights && !!kind.strength && ['Strength', `${kind.strength?.[0]}, reduced ${kind.strength?.[1]}`],
    fights && ['Hits', `${kind.hits[0]} on each side`],
    kind.move > 0 && ['Move', String(kind.move)],
  ];
  const abilities = kind.abilities.map(({ id, title, kind, text }) => ({ id, title, kind, text }));
  return {
    ...entry('unit', ROLE_LABELS[kind.role], { ...kind, text: kind.summary }, facts),
    abilities,
    traits: kind.traits,
    role: kind.role,
  };
}

const ACTIVATIONS = { ...TRACK_NAMES, all: 'All tracks', story: 'Story track' };
const PRESSURES = { move: 'a mob advances', place: 'a new Zed' };

const eventEntry = (card: EventCard): Entry =>
  entry('event', card.kind === 'finale' ? 'Finale' : 'Event card', card, [
    ['Act', String(card.act)],
    ['Refugee Movements', String(card.refugeeMoves)],
    ['Outbreak check', card.outbreak ? 'Roll' : 'None'],
    ['Eat', card.eat === 'die' ? 'Roll' : String(card.eat)],
    ['Zeds', card.zeds.map((track) => ACTIVATIONS[track]).join(', ') || 'None'],
    ['Actions', String(card.actions)],
    !!card.pressure && [
      'Pressure, per extra player',
      card.pressure.kinds.map((kind) => PRESSURES[kind]).join(', then '),
    ],
  ]);

export const ENTRIES: readonly Entry[] = [
  ...[...UNIT_KINDS, ...TRAIN_KINDS].map(unitEntry),
  ...[...EVENT_CARDS.values()].map(eventEntry),
  ...[...STORY_CARDS.values()].map((card) =>
    entry('story', card.timing ? 'Keep card' : 'Story card', card, [
      ['Story track', sayStoryTrack(card.track)],
      !!card.timing && ['When', card.timing],
    ]),
  ),
  ...[...RESEARCH_CARDS.values()].map((card) =>
    entry('research', `${STAGE_LABELS[card.stage]} Research`, card, [
      ['The next card needs', `${card.target} or more`],
      ['Supplies for each try', String(card.supplyCost)],
    ]),
  ),
  ...[...RUMORS.values()].map((rumor) => entry('rumor', RUMOR_LABELS[rumor.type], rumor)),
  ...[...UNIT_MARKERS.values()].map((marker) => entry('marker', 'Marker', marker)),
  ...[...PARTS.values()].map((part) => entry('part', 'Super Weapon part', part)),
  ...[...HOUSE_RULES.values()].map((rule) => entry('house', 'House rule', rule)),
  ...Object.entries(TRAITS).map(([id, [title, text]]) => entry('trait', 'Trait', { id, title, summary: text, text })),
];

const BY_KEY = new Map(ENTRIES.map((item) => [`${item.kind} ${item.id}`, item]));

export const entryOf = (kind: EntryKind, id: string): Entry | undefined => BY_KEY.get(`${kind} ${id}`);
