import type { StoryCard } from '../../../rules/definitions';
import { hasPlayerUnit } from '../../../rules/units';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';

const id = 'project-files';

export const projectFilesStory: StoryCard = {
  id,
  title: 'Project Files',
  icon: 'full-folder',
  track: 'tunnel',
  timing: "In the Action Phase, for no Action, with a Player unit on Dr. Marteuse's Office (tunnel #4).",
  summary: "From Dr. Marteuse's Office: a free Research card.",
  text: 'The next Research card is revealed for free, and takes effect.',
  power: {
    check: (game) =>
      (!hasResearchLeft(game) && NO_RESEARCH_LEFT) ||
      (!hasPlayerUnit(game, 'tunnel-4') && "This takes a Player unit on Dr. Marteuse's Office."),
    use: (game) => revealResearch(game, id),
  },
};
