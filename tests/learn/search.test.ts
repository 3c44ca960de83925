import { describe, expect, test } from 'vitest';
import { PAGES } from '../../src/learn/rulebook/pages';
import { search } from '../../src/learn/rulebook/search';
import { FOR_TUNING, HELD_OUT } from './questions';

const firstThree = (question) =>
  search(question)
    .pages.slice(0, 3)
    .map(({ page }) => page.id);
const isAnswered = ([question, ...ids]) => firstThree(question).some((id) => ids.includes(id));

describe('questions', () => {
  test.each([
    ['tuning', FOR_TUNING],
    ['held-out', HELD_OUT],
  ])('of the %s half, nine in ten have their page in the first three', (_, questions) => {
    const missed = questions.filter((question) => !isAnswered(question)).map(([question]) => question);
    expect(questions).toHaveLength(50);
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(5);
  });

  test.each([
    ['Can trains shoot?', 'train.unit', 'stays out of Hand-to-hand and Gunfire'],
    ['Who can pick up a rumor token?', 'rumor.who', 'It takes a Hero'],
    ['What happens to an item when the hero dies?', 'rumor.attach', 'If the holder ends up in the Cemetery'],
    ['Do I get the station bonus on the way back?', 'train.station', 'Departure'],
    ['How much does it cost to load refugees on a train', 'train.refugees', '1 Action or 1 Refugee Movement'],
  ])('%s is answered first', (question, id, words) => {
    const [{ page, answer }] = search(question).pages;
    expect(page.id).toBe(id);
    expect(answer.text).toContain(words);
  });

  test('What happens when Zeds attack a train?', () => {
    expect(firstThree('What happens when Zeds attack a train?')).toEqual(
      expect.arrayContaining(['train.pinned', 'train.destroyed']),
    );
  });

  test.each(['rumour', 'RUMOURS', 'rumuor', 'Gerücht', 'Geruechte'])('%s finds the rumor pages', (word) => {
    expect(firstThree(word).map((id) => id.split('.')[0])).toEqual(['rumor', 'rumor', 'rumor']);
  });

  test('an answer says whether it is a ruling', () => {
    expect(search('Can a train go into the tunnel?').pages[0].answer.isRuling).toBe(false);
    expect(search('Can I move the same train twice?').pages[0].answer.isRuling).toBe(true);
  });
});

describe('words', () => {
  test.each([
    ['Fate', 'story.draw'],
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
