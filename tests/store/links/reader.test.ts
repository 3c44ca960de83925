import { expect, test } from 'vitest';
import { picker } from '../../../e2e/random-play';
import { PAGES } from '../../../src/learn/rulebook/pages';
import { readAddress } from '../../../src/store/links/address';
import { pack, unpack } from '../../../src/store/links/packed';
import { readNightLink } from '../../../src/store/modes/night';
import { readNightLink as readOwnNight } from '../../../src/store/sandbox/night-link';
import { readLink } from '../../../src/store/saves/link';
import released from '../../fixtures/links/release-1.json';

const READERS = { shared: readLink, nights: readNightLink, 'own-night': readOwnNight };

/** What a link opens, once a browser has made an address of it. */
async function opened(address, query = '') {
  const { name, rest } = readAddress(new URL(`https://example.org/${query}${address}`).hash);
  return READERS[name] && rest ? await READERS[name](rest) : { name, rest };
}

const [{ address: setupLink }] = released.setups;
const LINKS = [
  ...Object.values(released).flatMap((links) => links.map(({ address }) => address)),
  '#/daily',
  '#/rules/train.line',
];

test('the links of the first release open what they did', async () => {
  for (const { address, setup } of released.setups) expect((await opened(address)).setup).toEqual(setup);
  for (const { address, night, seed, players } of released.nights)
    expect(await opened(address)).toMatchObject({ night: { id: night }, dealt: { seed, players } });
  for (const { address, title } of released.own) expect((await opened(address)).draft.title).toBe(title);
});

test('the address of every rule is read as it is', () => {
  for (const { id } of PAGES) expect(readAddress(`#/rules/${id}`)).toEqual({ name: 'rules', rest: id });
});

const BREAKS = [' ', '%20', '\n', '%0A', '%0D%0A', '%0D%0A%3E%20', '%20%0A', '%09', '\u00a0', '\u200b', '\u00ad'];
const TRACKERS = ['', '?utm_source=x', '&utm_source=x&utm_medium=mail', '?from=a&to=b', '&fbclid=IwA-1_', '#_=_'];
const ENDS = ['', '.', ',', ').', '!?', '%22', '>', '…', '。', '*', '/', '.%20', '’'];

test('a link opens as the clean one does, whatever mail, trackers and chats have added', async () => {
  const pick = picker(28);
  for (const link of LINKS) {
    const clean = await opened(link);
    for (let run = 0; run < 60; run++) {
      const letters = [...(link + pick(TRACKERS)).replaceAll('&', pick(['&', '&amp;']))];
      for (let breaks = pick([0, 1, 2, 5]); breaks > 0; breaks--) letters[pick([...letters.keys()])] += pick(BREAKS);
      const sent = letters.join('') + pick(ENDS);
      expect(await opened(sent, pick(['', '?utm_source=x'])), sent).toEqual(clean);
    }
  }
});

test('a link with a stray or lost letter is read or refused, and never loses a field unnoticed', async () => {
  const pick = picker(3);
  const { setup } = await opened(setupLink);
  const start = '#/shared/'.length;
  for (let run = 0; run < 600; run++) {
    const letters = [...setupLink];
    // A digit more or less is another seed, which no reader can know.
    const at = pick([...letters.keys()].filter((index) => index >= start && !/\d/.test(letters[index])));
    letters[at] = pick(['', '%', '&', '=', '?', '#', '_', 'q', '%E0', '\0']);
    const reading = await opened(letters.join(''));
    if (reading.ok) expect(reading.setup, letters.join('')).toEqual(setup);
    else expect(reading.problem ?? reading.rest).toBeTypeOf('string');
  }
});

test.each([
  ['modules=', 'moduls=', /field "moduls" that this version does not know/],
  ['modules=', 'modules=trains&modules=', /gives "modules" twice/],
  [/modules=[^&]*/, 'modules', /"modules" has no value/],
  ['&players=3', '', /no "players"/],
  ['players=3', 'players=three', /"players" is no whole number/],
])('a link with %s as "%s" says what is wrong', async (right, wrong, cause) => {
  expect((await opened(setupLink.replace(right, wrong))).problem).toMatch(cause);
});

test('a list is read although its plus signs have become spaces', async () => {
  expect(await opened(setupLink.replaceAll('+', '%20'))).toEqual(await opened(setupLink));
});

test('a dash after a packed link is told from one that belongs to it', async () => {
  for (let data = 0; data < 100; data++) expect(await unpack(`${await pack([data])}-_`)).toEqual([data]);
});
