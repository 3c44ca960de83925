import { unique } from '../../kernel/lists';
import { PACKS } from '../../packs/all-packs';
import type { EventCard, StoryCard, UnitKind } from '../../rules/definitions';
import { type Entry, type EntryKind, entryFor, type Fact } from '../../rules/entry';
import type { Pack } from '../../rules/pack';
import { sayStoryTrack } from '../../rules/round/story';
import { ACTIVATION_NAMES } from '../../rules/round/zeds-phase';
import type { Role } from '../../rules/words';

const ROLE_LABELS: Record<Role, string> = {
  hero: 'Hero',
  heroic: 'Heroic Civilians',
  special: 'Special Civilians',
  civilians: 'Ordinary Civilians',
  troops: 'Troops',
  vehicle: 'Vehicle',
  refugees: 'Refugees',
  villagers: 'Villagers',
  looters: 'Looters',
  zed: 'Ordinary Zeds',
  'super-zed': 'Super-Zeds',
  spreader: 'Spreader',
};

function unitEntry(kind: UnitKind): Entry {
  const fights = kind.hits[1] > 0;
  const facts: (Fact | false)[] = [
    fights && !!kind.strength && ['Strength', `${kind.strength?.[0]}, reduced ${kind.strength?.[1]}`],
    fights && ['Hits', `${kind.hits[0]} on each side`],
    kind.move > 0 && ['Move', String(kind.move)],
  ];
  const abilities = kind.abilities.map(({ id, title, kind, text }) => ({ id, title, kind, text }));
  return {
    ...entryFor('unit', kind.label ?? ROLE_LABELS[kind.role], { ...kind, text: kind.summary }, facts),
    abilities,
    traits: kind.traits,
    role: kind.role,
  };
}

const PRESSURES = { move: 'a mob advances', place: 'a new Zed' };

const eventEntry = (card: EventCard): Entry =>
  entryFor('event', card.kind === 'finale' ? 'Finale' : 'Event card', card, [
    ['Act', String(card.act)],
    ['Refugee Movements', String(card.numbers.refugeeMoves)],
    ['Outbreak check', card.numbers.outbreak ? 'Roll' : 'None'],
    ['Eat', card.numbers.eat === 'die' ? 'Roll' : String(card.numbers.eat)],
    ['Zeds', card.numbers.zeds.map((track) => ACTIVATION_NAMES[track]).join(', ') || 'None'],
    ['Actions', String(card.numbers.actions)],
    !!card.pressure && [
      'Pressure, per extra player',
      card.pressure.kinds.map((kind) => PRESSURES[kind]).join(', then '),
    ],
  ]);

const storyEntry = (card: StoryCard): Entry => ({
  ...entryFor('story', card.timing ? 'Keep card' : 'Story card', card, [
    ['Story track', sayStoryTrack(card.track)],
    !!card.timing && ['When', card.timing],
  ]),
  keep: !!card.timing,
});

/** No card says that it is for the Basic Game. */
const LOWEST_PRINTED = 1;

function entriesOf({
  units = [],
  events = [],
  stories = [],
  markers = [],
  entries = [],
  level,
  id,
  chosenIn,
}: Pack): Entry[] {
  const dealt = [...units.map(unitEntry), ...events.map(eventEntry), ...stories.map(storyEntry)];
  return [
    ...dealt.map((entry) => ({
      ...entry,
      level: entry.level ?? level?.number ?? LOWEST_PRINTED,
      module: chosenIn && id,
    })),
    ...markers.map((marker) => entryFor('marker', 'Marker', marker)),
    ...entries,
  ];
}

export const ENTRIES: readonly Entry[] = PACKS.flatMap(entriesOf);
export const ENTRY_KINDS = unique(ENTRIES.map(({ kind }) => kind));

const BY_KEY = new Map(ENTRIES.map((item) => [`${item.kind} ${item.id}`, item]));

export const entryOf = (kind: EntryKind, id: string): Entry | undefined => BY_KEY.get(`${kind} ${id}`);
