import { describe, expect, test } from 'vitest';
import { ANSWERS } from '../../src/learn/rulebook/answers/all-answers';
import { LED_PAGES } from '../../src/learn/rulebook/leads/all-leads';
import { PAGES } from '../../src/learn/rulebook/pages';
import { search } from '../../src/learn/rulebook/search';
import QUESTIONS from './questions.json';

const firstThree = (question) =>
  search(question)
    .pages.slice(0, 3)
    .map(({ page }) => page.id);

describe('questions', () => {
  test('that the search was tuned on have their page first, 19 times in 20', () => {
    const missed = QUESTIONS.filter(({ question, pages }) => !pages.includes(firstThree(question)[0]));
    expect(missed.length, missed.map(({ question }) => question).join('\n')).toBeLessThan(QUESTIONS.length / 20);
  });

  test('lead only to pages that exist', () => {
    expect(LED_PAGES.filter((id) => !PAGES.some((page) => page.id === id))).toEqual([]);
  });

  test.each([
    ['What level do I need to play the expansion?', /^Level II/],
    ['Can a train move through zeds?', /^No\. .* ends there/],
    ['Can ordinary civilians reveal a rumor?', /^No\./],
    ['Does it cost an action for a hero to board the train?', /^No\. It is free/],
    ['When do I draw a rumor token?', /^When Refugees reach the Camp/],
    ['Can trains shoot?', /^No\./],
    ['Who can pick up a rumor token?', /^Heroes/],
    ['What happens to an item when the hero dies?', /^Another unit on that space/],
    ['How much does it cost to load refugees on a train', /^1 Action or 1 Refugee Movement/],
  ])('%s is answered first', (question, answer) => {
    expect(search(question).pages[0].match.answer.text).toMatch(answer);
  });

  test.each([
    ['Do trains ignore Zeds?', 'Yes'],
    ['Does the destroyed bridge stop a train?', 'No'],
    ['Does Tall Mart pay without a unit there?', 'Yes'],
    ['Is a train safe when zeds enter its space?', 'No'],
    ['Can a hero go from the forest to the mountain track?', 'No'],
    ['Can I crash the train into a group of zeds?', 'No'],
    ['Does the battlesuit add hits in melee?', 'No'],
    ['Can a train turn at a station?', 'No'],
    ['Can a train move in the zeds phase?', 'Yes'],
    ['Can wh-cargo go to the farm?', 'No'],
    ['Can wh-cargo go to the mine?', 'Yes'],
    ['Can refugees ride a train?', 'No'],
    ['My train stops at the farm on the return trip, do we get the supplies?', '3 Supplies'],
    ['Can refugees walk through zeds?', 'Yes'],
    ['Can civilians reveal a rumor?', 'Yes'],
    ['Can I use the expansion at level 1?', 'Yes'],
  ])('%s is never told %s', (question, wrong) => {
    expect(search(question).pages[0].match?.answer.text ?? '').not.toMatch(new RegExp(`^${wrong}\\b`));
  });

  test('each written one finds its own answer first', () => {
    const strayed = ANSWERS.flatMap((answer) =>
      answer.questions.filter((question) => search(question).pages[0].match?.answer !== answer),
    );
    expect(strayed).toEqual([]);
  });

  test.each(['Can a train fly?', 'Can looters steal a rumor?', 'How long does a game take?', 'train'])(
    '%s has pages, but no answer',
    (question) => {
      const { pages } = search(question);
      expect(pages).not.toEqual([]);
      expect(pages.filter(({ match }) => match)).toEqual([]);
    },
  );

  test.each(['rumour', 'RUMOURS', 'rumuor', 'Gerücht', 'Geruechte'])('%s finds the rumor pages', (word) => {
    expect(firstThree(word).map((id) => id.split('.')[0])).toEqual(['rumor', 'rumor', 'rumor']);
  });

  test('an answer says whether it is a ruling', () => {
    expect(search('Can a train go into the tunnel?').pages[0].match.answer.isRuling).toBe(false);
    expect(search('Can I move the same train twice?').pages[0].match.answer.isRuling).toBe(true);
  });
});

describe('words', () => {
  test.each([
    ['Fate', 'story.draw'],
    ['EKG', 'hits.save'],
    ['Rescuers', 'unit/national-guard'],
    ['Plot Twist', 'story.draw'],
    ['4R', 'round.sequence'],
    ['tough', 'hits.tenacious'],
    ['Housekeeping', 'organization.order'],
    ['raiders', 'prfn.looters'],
    ['Hold for Later', 'story.draw'],
    ['Amrail', 'unit/express-bv'],
    ['rochester', 'unit/wh-cargo'],
    ['un-zeds', 'rumor.who'],
    ['Strongpoint', 'unit/colonel-kingman'],
    ['Horatius', 'unit/horatio'],
    ['Savior Corps', 'unit/salvation-troops'],
    ['Were-Zeds', 'unit/wolf-zeds'],
    ['Güterzug', 'train.unit'],
    ['Haltestation', 'train.station'],
    ['fluchtlinge', 'refugees.move'],
    ['Fernkampf', 'action.shoot'],
    ['Ordnung schaffen', 'organization.order'],
    ['Verbrauchsphase', 'eat.cost'],
  ])("another edition's %s finds its word and its page", (query, id) => {
    const { terms, pages } = search(query);
    expect(terms.map(({ see }) => see)).toContain(id);
    expect(pages[0].page.id).toBe(id);
  });

  test.each([
    ['Can a train go through Chaos?', 'train.chaos'],
    ['train.line', 'train.line'],
    ['retreating', 'fight.retreat'],
    ['who can ride', 'train.no-ride'],
    ['PETRA’S angels', 'unit/petras-angels'],
    ['amul', 'rumor/mystic-amulet'],
    ['how do I win', 'end.win'],
    ['saving roll', 'hits.save'],
  ])('%s', (query, id) => {
    expect(search(query).pages[0].page.id).toBe(id);
  });

  test('finds every page by its title', () => {
    const namesakes = (title) =>
      search(title)
        .pages.slice(0, 5)
        .map(({ page }) => page);
    const lost = PAGES.filter((page) => !namesakes(page.title).includes(page));
    expect(lost.map(({ id }) => id)).toEqual([]);
  });

  test('passes over a word that no page has, and finds nothing for none', () => {
    expect(firstThree('ferry xylophone')).toContain('board.bridge');
    for (const query of ['', ' ', '([*', 'xylophone']) expect(search(query).pages).toEqual([]);
  });
});
