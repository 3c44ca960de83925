import {
  ACTION_TYPES,
  type Action,
  type Decision,
  type DirectPath,
  directPath,
  ENTRIES,
  type Entry,
  PACKS,
} from '../../engine/app';

export const DECISIONS: Decision['of'][] = [
  'unit',
  'space',
  'track',
  'word',
  'story',
  'hand',
  'research',
  'marker',
  'part',
  'new-unit',
];

const idsOf = (kind: string, fits: (entry: Entry) => unknown = () => true): string[] =>
  ENTRIES.filter((entry) => entry.kind === kind && fits(entry)).map(({ id }) => id);

const zeroes = (ids: readonly string[]) => new Map(ids.map((id) => [id, 0]));

const isFlow = (value: unknown): value is Generator<unknown, unknown, unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]';

/** Counts how often random play reaches each part of the game. */
export class Tally {
  private readonly everything = directPath({
    level: 5,
    modules: PACKS.filter(({ chosenIn }) => chosenIn === 'modules').map(({ id }) => id),
  }).game.rules;
  private happenings = 0;
  private watched: DirectPath | undefined;

  readonly counts = {
    'Event cards revealed': zeroes(idsOf('event')),
    'Story cards drawn': zeroes(idsOf('story')),
    'Keep cards played': zeroes(idsOf('story', ({ keep }) => keep)),
    'Research cards revealed': zeroes(idsOf('research')),
    'Super Weapon parts built': zeroes(idsOf('part')),
    'Rumors revealed': zeroes(idsOf('rumor')),
    'Secure rumors played': zeroes(idsOf('rumor', ({ rumorType }) => rumorType === 'secure')),
    'Units in play': zeroes(idsOf('unit')),
    'Unit markers in play': zeroes(idsOf('marker')),
    'Abilities that took effect': zeroes([]),
    'Types of action': zeroes(ACTION_TYPES),
    'Kinds of decision': zeroes(DECISIONS),
  };
  /** The rules that put a decision to the players. */
  private readonly askers = new Set<string>();

  /** A passive ability leaves no trace of its own in the log, so its code is watched instead. */
  constructor() {
    for (const kind of this.everything.units.values()) {
      for (const ability of kind.abilities) {
        const name = `${kind.id}/${ability.id}`;
        const parts = [ability, ability.hooks ?? {}, ability.always ?? {}];
        const spied = parts.flatMap((part) => Object.keys(part).filter((key) => this.spy(part, key, name)));
        if (spied.length > 0 || ability.power) this.counts['Abilities that took effect'].set(name, 0);
      }
    }
  }

  private add(group: keyof Tally['counts'], id: string): void {
    this.counts[group].set(id, (this.counts[group].get(id) ?? 0) + 1);
  }

  /** An ability took effect if it gave an answer, made something happen now or later, or changed what it was told of. */
  private spy(owner: object, key: string, name: string): boolean {
    const hook: unknown = Reflect.get(owner, key);
    if (typeof hook !== 'function') return false;
    const tally = this;
    function* follow(flow: Generator<unknown, unknown, unknown>, subject: unknown) {
      const trace = () => `${tally.happenings} ${tally.watched?.game.later.length} ${JSON.stringify(subject)}`;
      const before = trace();
      yield* flow;
      if (trace() !== before) tally.add('Abilities that took effect', name);
    }
    return Reflect.set(owner, key, (...given: unknown[]) => {
      const result: unknown = hook(...given);
      if (isFlow(result)) return follow(result, given[1]);
      if (result !== undefined && result !== false) this.add('Abilities that took effect', name);
      return result;
    });
  }

  private listenTo(simulation: DirectPath): void {
    this.watched = simulation;
    const decks = {
      event: 'Event cards revealed',
      story: 'Story cards drawn',
      research: 'Research cards revealed',
      rumor: 'Rumors revealed',
    } as const;
    const { event, research } = simulation.world;
    // Setup has turned these up already.
    if (typeof event === 'string') this.add(decks.event, event);
    if (research?.revealed[0] === 'research-begins') this.add(decks.research, 'research-begins');
    simulation.game.witness = (happening) => {
      this.happenings++;
      const group = happening.type === 'card' && Object.entries(decks).find(([deck]) => deck === happening.deck)?.[1];
      if (group && happening.card) this.add(group, happening.card);
      if (happening.type !== 'effect' || !happening.played) return;
      for (const group of ['Keep cards played', 'Secure rumors played'] as const)
        if (this.counts[group].has(happening.rule)) this.add(group, happening.rule);
    };
  }

  /** Call before each action. */
  watch = (simulation: DirectPath, action: Action): void => {
    if (simulation !== this.watched) this.listenTo(simulation);
    const { world, decision } = simulation;
    this.add('Types of action', action.type);
    if (decision) {
      this.add('Kinds of decision', decision.of);
      this.askers.add(decision.rule);
      if (decision.of === 'part' && action.type === 'choose') this.add('Super Weapon parts built', action.option);
    }
    if (action.type === 'use-ability') {
      const name = `${world.units.find(({ id }) => id === action.unit)?.is}/${action.ability}`;
      if (this.counts['Abilities that took effect'].has(name)) this.add('Abilities that took effect', name);
    }
    if (action.type !== 'end-phase') return;
    for (const { is, at, markers } of world.units) {
      if (at === 'gone' || at === 'cemetery') continue;
      this.add('Units in play', is);
      for (const marker of markers) this.add('Unit markers in play', marker);
    }
  };

  missed = (): string[] =>
    Object.values(this.counts).flatMap((counts) => [...counts].flatMap(([id, times]) => (times === 0 ? [id] : [])));

  /** One line for each group: how many were reached, and the rarest, or with `all` every one. */
  lines(all: boolean): string[] {
    const groups = Object.entries(this.counts).map(([group, counts]) => {
      const rarestFirst = [...counts].sort((a, b) => a[1] - b[1]);
      const reached = rarestFirst.filter(([, times]) => times > 0).length;
      const shown = all ? rarestFirst : rarestFirst.slice(0, counts.size - reached + 3);
      return `${group}: ${reached} of ${counts.size} (${shown.map(([id, times]) => `${id} ${times}`).join(', ')})`;
    });
    return [...groups, `Rules that asked for a decision: ${this.askers.size}`];
  }
}
