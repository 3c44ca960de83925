import { describe, expect, test } from 'vitest';
import { ruleSetFor } from '../../src/engine/api/rule-set';
import { applyAction, checkAction, ENTRIES, runScenario, scenarioGame } from '../../src/engine/app';
import { RESEARCH_CARDS } from '../../src/engine/packs/research/all-research';
import { AIDS, LEVEL_NEEDED, TURN_ORDER } from '../../src/learn/rulebook/aid';
import { GLOSSARY } from '../../src/learn/rulebook/glossary';
import { generalRuleOf, PAGES, pageIdOf, pagesFor, SECTIONS } from '../../src/learn/rulebook/pages';
import { runsOf, sentencesOf } from '../../src/learn/rulebook/rule';
import { pageOfTrial, TRIALS } from '../../src/learn/rulebook/trials/all-trials';
import { demonstrationOf } from '../../src/learn/rulebook/trials/demonstration';
import { citedInPlay, citedInSource, engineSources } from './cited-rules';

const without = (ids) => [...ids].filter((id) => pagesFor(id).length === 0);

describe('every id that the engine can cite has a page', () => {
  test('as written in its source', () => {
    const cited = citedInSource(engineSources());
    expect([...cited]).toEqual(expect.arrayContaining(['action.unknown', 'round.decision', 'pestilent', 'code-black']));
    expect(without(cited)).toEqual([]);
  });

  test('the search of the source finds an id however it is passed', () => {
    const source = `
      const id = 'by-constant';
      const tell = (game, rule) => {};
      tell(game, id); tell('no-rule', 'by-argument'); ask({ rule: won ? 'by-field' : 'train.line' }); f('by.shape');`;
    expect(without(citedInSource([source])).sort()).toEqual(['by-argument', 'by-constant', 'by-field', 'by.shape']);
  });

  test('as met in play', () => {
    const cited = citedInPlay(3);
    expect(cited.size).toBeGreaterThan(100);
    expect(without(cited)).toEqual([]);
  });

  test('as the id of any card or unit in the box', () => {
    const rules = ruleSetFor({
      level: 5,
      length: 'standard',
      modules: ['trains', 'rumors', 'expansion-1', 'expansion-2'],
      houseRules: [],
    });
    const ids = [rules.units, rules.events, rules.stories, RESEARCH_CARDS].flatMap((kind) => [...kind.keys()]);
    expect(ids.length).toBeGreaterThan(200);
    expect(without(ids)).toEqual([]);
  });
});

describe('pages', () => {
  test('each card, unit and rumor is on exactly one, with an address of its own', () => {
    expect(ENTRIES.map((entry) => pagesFor(pageIdOf(entry)).map((page) => page.entry))).toEqual(
      ENTRIES.map((entry) => [entry]),
    );
    expect(new Set(PAGES.map(({ id }) => id)).size).toBe(PAGES.length);
  });

  test('an id that a card and a unit share opens both', () => {
    expect(pagesFor('national-guard').map(({ id }) => id)).toEqual(['unit/national-guard', 'event/national-guard']);
  });

  test('every link and every glossary word leads to one', () => {
    const prose = PAGES.flatMap(({ text, rulings = [] }) => [...text, ...rulings]);
    const links = prose.flatMap(runsOf).flatMap(({ to }) => to ?? []);
    expect(links).toContain('train.turn');
    expect(without([...links, ...GLOSSARY.map(({ see }) => see)])).toEqual([]);
  });

  test('the fight table is the one that the engine plays by', () => {
    const { rows } = pagesFor('fight.attack')[0].table;
    expect(rows[4]).toEqual(['7', '0/3', '0/3', '1/2', '2/2*', '2/1*', '3/1*', '3/0*']);
  });
});

describe('whose word a statement is', () => {
  const labelsOf = (id, words) => {
    const [{ text, rulings = [] }] = pagesFor(id);
    const saying = (paragraphs) => paragraphs.flatMap(sentencesOf).filter((sentence) => sentence.includes(words));
    return [...saying(text).map(() => 'printed'), ...saying(rulings).map(() => 'ours')];
  };

  test.each([
    ['code-black', 'able to shoot', 'printed'],
    ['red-telephone', 'Start space', 'printed'],
    ['darpa-battlesuit', 'defending', 'printed'],
    ['rumor.place', 'Start space', 'printed'],
    ['modules.setup', 'Level II', 'printed'],
    ['modules.setup', 'Expansion 1', 'ours'],
    ['red-telephone', 'Town Center', 'ours'],
    ['help-arrives', 'entering play', 'ours'],
    ['rumors-of-our-downfall', 'just enough Hits', 'ours'],
    ['rumor.secure', 'no Action', 'ours'],
    ['train.turn', 'Zeds or Chaos', 'ours'],
    ['train.no-ride', 'Angels', 'ours'],
    ['train.cover', 'Barricade', 'ours'],
  ])('on %s, "%s" is %s', (id, words, label) => {
    expect(labelsOf(id, words)).toEqual([label]);
  });
});

describe('the player aids', () => {
  test('say which level is needed', () => {
    expect(LEVEL_NEEDED).toBe('The expansion needs Level II or higher.');
  });

  test('have the phases in the order of the round, each with its text', () => {
    expect(TURN_ORDER.map(({ see }) => pagesFor(see).length)).toEqual([1, 1, 1, 1, 1, 1]);
    const links = pagesFor('round.sequence')[0]
      .text.flatMap(runsOf)
      .flatMap(({ to }) => to ?? []);
    expect(TURN_ORDER.map(({ see }) => see)).toEqual(links.slice(2));
  });

  test('have every rule of their module, and a place for each rumor', () => {
    const [trains, rumors] = AIDS.map(({ rules }) => rules.map(({ id }) => id));
    const ids = PAGES.map(({ id }) => id);
    expect(trains).toEqual(ids.filter((id) => id.startsWith('train.')));
    expect(rumors).toEqual(ids.filter((id) => id.startsWith('rumor.')));
    expect(AIDS[1].rumors.filter((rumor) => rumors.includes(generalRuleOf(rumor)))).toHaveLength(16);
  });
});

describe('Try it', () => {
  test('is on every page of the expansion, and no other', () => {
    const pages = SECTIONS.filter(({ source }) => source === 'expansion').flatMap(({ pages }) => pages);
    expect([...TRIALS.keys()].filter((id) => id === pageOfTrial(id)).sort()).toEqual(pages.map(({ id }) => id).sort());
  });

  test.each([...TRIALS])('%s does what its task says, and "Show me" plays all of it', (title, trial) => {
    const run = runScenario({ format: 1, title, ...trial.scenario });
    expect(run.failures).toEqual([]);
    let state = scenarioGame(trial.scenario);
    for (const { action, refused } of demonstrationOf(trial)) {
      expect(checkAction(state, action) !== null).toBe(refused);
      if (!refused) state = applyAction(state, action).state;
    }
    expect(state).toEqual(run.state);
  });
});
