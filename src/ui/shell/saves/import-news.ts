import { count } from '../../../engine/app';
import { importFile } from '../../../store/saves/backup';
import type { OnProgress } from '../../../store/saves/backup/outline';
import { titleOf } from '../../../store/saves/title';
import { plurals } from '../../modes/common/words';

export interface News {
  bad: boolean;
  text: string;
  /** A game came in, and there is no more to say. */
  plain?: boolean;
}

/** Imports a game or a backup, and says how that went. */
async function importWithNews(file: File, onProgress: OnProgress): Promise<News> {
  const outcome = await importFile(file, onProgress);
  if (!outcome.ok) return { bad: true, text: `${file.name} was not imported. ${outcome.problem}` };
  if ('save' in outcome) {
    const resumes = ' Its last action no longer fits the rules, so it resumes from just before that.';
    return {
      bad: false,
      plain: !outcome.rolledBack,
      text: `“${titleOf(outcome.save)}” is imported.${outcome.rolledBack ? resumes : ''}`,
    };
  }
  const added = outcome.added.map((part) => count(part.count, part.thing)).join(', ');
  const troubles = [
    outcome.refused.length > 0 &&
      `Storage is full or blocked, and did not take all of its ${plurals(outcome.refused)}.`,
    outcome.unknown.length > 0 && `Update the game and import it again for the rest: ${outcome.unknown.join(', ')}.`,
  ].filter((line) => line !== false);
  const bad = troubles.length > 0;
  const names = outcome.otherNames.map(
    ({ here, there }) => `“${here}” keeps its name; the backup calls it “${there}”.`,
  );
  const lines = [...(added ? [`Added from the backup: ${added}.`] : []), ...names, ...troubles];
  return { bad, text: lines.join(' ') || 'The backup holds nothing that is not here already.' };
}

/** Imports files one by one. Many games share one line, so that the news does not push the list off the screen. */
export async function importAll(files: File[], onProgress: OnProgress = () => {}): Promise<News[]> {
  const news = [];
  for (const [index, file] of files.entries())
    news.push(await importWithNews(file, (share) => onProgress((index + share) / files.length)));
  const games = news.filter(({ plain }) => plain).length;
  if (games <= 2) return news;
  return [{ bad: false, text: `${games} games are imported.` }, ...news.filter(({ plain }) => !plain)];
}
