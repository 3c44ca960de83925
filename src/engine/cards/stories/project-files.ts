import type { StoryCard } from '../../core/definitions';
import { hasPlayerUnit } from '../../core/units';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';

const id = 'project-files';

export const projectFilesStory: StoryCard = {
  id,
  title: 'Project Files',
  level: 4,
  track: 'tunnel',
  timing: "During the Action Phase, while a Player unit is on Dr. Marteuse's Office (tunnel #4); costs no Action.",
  summary: "From Dr. Marteuse's Office: a free Research card.",
  text: 'Reveal the next Research card with no roll and no Supply cost. It becomes the current card and its effect applies.',
  power: {
    check: (game) =>
      (!hasResearchLeft(game) && NO_RESEARCH_LEFT) ||
      (!hasPlayerUnit(game, 'tunnel-4') && "This takes a Player unit on Dr. Marteuse's Office."),
    use: (game) => revealResearch(game, id),
  },
};
