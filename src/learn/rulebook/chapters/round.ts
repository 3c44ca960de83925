import type { Chapter } from '../../../engine/app';

export const THE_ROUND: Chapter = {
  title: 'A round',
  icon: 'moon',
  source: 'base',
  rules: [
    {
      id: 'round.sequence',
      title: 'The six phases',
      text: [
        'A round opens with a new Event card. It sets the number of Event Actions, and every player gets their Player Action back. Its special effect waits for the phase that it names.',
        'First comes PRFN, in which [Looters](prfn.looters), [escorts](prfn.escorts) and [Refugees](prfn.refugees) move. Then [Infection](infection.check) may break out, the town must [Eat](eat.cost), and the [Zeds](zeds.activate) advance. In the [Action Phase](action.pay) you strike back, and [Organization](organization.order) tidies up.',
      ],
    },
    {
      id: 'story.draw',
      title: 'Story cards',
      text: [
        'When the game needs a track, it draws a Story card, and the track on that card is the Story track. You pick if the card leaves a tie, or points to a tunnel that your level lacks.',
        'The business that called for the card is settled first. After that its own text happens and it is discarded, unless it is a Keep card, which you hold for later. When the deck runs out, the discards become a new one.',
      ],
    },
    {
      id: 'prfn.looters',
      title: 'Looters move',
      text: [
        'The PRFN phase starts with all Looters taking a step toward town. They attack whoever is in the way, Zeds or fighters. Beaten Looters fall back outward, and killed ones get no saving roll.',
        "Against your fighters they stand on the Zeds' side of the table, and that fight spreads no Infection.",
        'Looters who get into Town Center make off with as much as their Strength and leave the game. You decide how much of it is Supplies and how much Ammo.',
      ],
      rulings: ['A fight between Looters and Zeds raises Infection like any other with Zeds in it.'],
    },
    {
      id: 'prfn.escorts',
      title: 'Escorts move',
      text: [
        'In each PRFN phase the [Rangers](unit/rangers) and the [National Guard](unit/national-guard) have one free step apiece, inward or outward.',
      ],
      rulings: [
        'Once the Looters have moved, take that step whenever you like in the phase.',
        'The free step can be taken out of a Chaos space.',
      ],
    },
    {
      id: 'prfn.refugees',
      title: 'Refugee Movements',
      text: [
        'Every Event card grants some Refugee Movements. One of them walks a Refugees unit a space toward town, and no unit walks twice. They also [pay for trains](train.cost).',
        'You cannot end the phase with Movements in hand while some Refugees who have neither walked nor ridden could still walk. Movements do not carry over.',
      ],
    },
    {
      id: 'infection.check',
      title: 'The Outbreak check',
      text: [
        'The Infection Phase begins with 1 Infection for every Spreader that has left its Start space. Then, if the Event card asks for a check, two dice are rolled. Beat the Infection level and all is well; otherwise there is an [Outbreak](infection.outbreak).',
      ],
    },
    {
      id: 'infection.outbreak',
      title: 'Outbreak',
      text: [
        'Infection falls by the total of two dice, but a new Zed rises on the track that a [Story card](story.draw) names.',
        'It appears on the innermost Chaos space of that track. Failing that it takes the innermost Village, and failing that the Start space. It then does all that [arriving Zeds](zeds.arrive) do.',
      ],
    },
    {
      id: 'infection.unchecked',
      title: 'Unchecked Outbreak',
      text: [
        'Infection at 13 needs no check. In any phase it sets off an [Outbreak](infection.outbreak) right away, and what rises is a Super-Zed. Only one runs at a time; should Infection stand at 13 when it is over, the next begins.',
      ],
      rulings: ['If a fight takes Infection to 13, its retreats are finished before the Outbreak.'],
    },
    {
      id: 'eat.cost',
      title: 'Feeding the town',
      text: [
        'The Eat Phase costs the Supplies printed on the Event card. A die symbol means a roll instead: count the units in Hospital beds and in the Refugee Camp, and pay 1 Supply unless the die beats that count.',
        'Hunger hurts. For every Supply you are short, give 1 Hit to a fighter you choose, though not to one in a coma.',
      ],
    },
    {
      id: 'zeds.activate',
      title: 'The Zeds advance',
      text: [
        'The Event card lists the tracks that stir, and they take their turns in that order. On a track without Zeds, one new Zed appears at the Start and nothing more happens.',
        'On any other, every mob takes one step toward town. The front mob goes first, and its [arrival](zeds.arrive) is played out before the one behind it moves. No Zed steps twice in one activation. If only one of a pair fits on the next space, it is the stronger.',
      ],
      rulings: [
        'A Zed that comes into play while its track is activating sits that activation out.',
        'Between Zeds of equal Strength, the last free place goes to the one that has been in play longer.',
      ],
    },
    {
      id: 'zeds.arrive',
      title: 'When Zeds arrive',
      text: [
        'Whether they walk in or are put there, Zeds [attack](fight.attack) any fighters or Looters on their new space. If they hold it afterwards, three things follow.',
        'A named space falls into Chaos, unless it has a marker already. Refugees are [devoured](refugees.devoured). Villagers turn into Refugees and run one space toward town, where Zeds or a closed space mean that they are devoured after all.',
      ],
      rulings: [
        'Start spaces are neutral ground. Both sides can stand on one, with no fighting and no devouring.',
        '[Pickles](unit/pickles) keeps Refugees on the same space safe even while hiding.',
      ],
    },
    {
      id: 'zeds.goodbye',
      title: 'The Goodbye effect',
      text: [
        'As Zeds move on toward town, they tear down a Barricade on the space behind them, and [wreck a train](train.destroyed) there. A Stronghold survives.',
      ],
    },
    {
      id: 'zeds.supply',
      title: 'New Zeds',
      text: [
        'Zeds come blind out of a bag and return to it when they die. Super-Zeds have their own bag and stay dead. If the bag you need is empty, draw from the other.',
        'A new Zed that does not fit is pushed outward until it does. If even the Start space is full, you pick another Start space, and if all are full it goes back in the bag.',
      ],
    },
    {
      id: 'organization.order',
      title: 'Restoring order',
      text: [
        'In the Organization Phase, a Player unit or Looters standing on Chaos clean up, provided that no Zeds are there. Each such space returns one marker to the pool, and the dirty work adds 1 Infection.',
        'After that, all effects for this round run out.',
      ],
    },
  ],
};

export const REFUGEES: Chapter = {
  title: 'Refugees',
  icon: 'run',
  source: 'base',
  rules: [
    {
      id: 'refugees.move',
      title: 'Refugees on the road',
      text: [
        'Moving is all that Refugees do, one space at a time, for an Action or a [Refugee Movement](prfn.refugees). They walk into and out of Chaos freely, but will not step onto Zeds. A [train](train.refugees) is quicker.',
      ],
    },
    {
      id: 'refugees.arrive',
      title: 'Reaching the Camp',
      text: [
        'From Town Center, Refugees pass straight into the Refugee Camp, and there they stay. Each unit brings 1 Infection with it and, with Rumor Mill, [a rumor](rumor.place).',
      ],
    },
    {
      id: 'refugees.devoured',
      title: 'Devoured',
      text: ['Refugees caught by Zeds add 2 Infection and are killed. They may still try a [saving roll](hits.save).'],
    },
  ],
};
