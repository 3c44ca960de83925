import type { Action } from '../kernel/action';
import type { Refusal, RuleId } from '../kernel/refusal';
import type { Find } from './actions/forage';
import type { CardPower } from './actions/play-card';
import type { MobMove, Step } from './board/movement';
import type { CombatResult, Shift } from './combat/combat-report';
import type { Shot } from './combat/gunfire';
import type { Arrival, Encounter, Fight } from './combat/sides';
import type { Ability, Cost, StoryCard } from './definitions';
import type { CardRef, ScoreLine } from './entry';
import type { Mishap } from './missions/aim';
import type { Boon } from './preview';
import type { Roll } from './rolls';
import type { Peril, Remedy, Threat } from './threat';
import type { Rider } from './view';
import type { Phase, Place, Resource, Stock, Track, UnitId } from './words';
import type { Unit } from './world';

// Where cards, units and packs plug into the base rules.
declare module '../kernel/game' {
  interface Queries {
    strengthBonus: [Unit, number];
    named: [Place, true];
    /** A unit may not take this step, other than in retreat. */
    barred: [Step, Refusal];
    /** A unit may not end on this place. */
    unwelcome: [{ unit: Unit; place: Place }, Refusal];
    /** A unit may not end a move of its own here. A retreat or a card may still bring it. */
    offLimits: [{ unit: Unit; place: Place }, Refusal];
    /** A unit may move to a place that is closed to most: a Start space, or a room for Scientists. */
    mayEnter: [{ unit: Unit; place: Place }, true];
    /** The foes on a place do not end its move. Its step onward should be `hazardous`. */
    passesFoes: [{ unit: Unit; place: Place }, true];
    /** This Move Action costs no Action. */
    freeMove: [{ unit: Unit; to: Place }, true];
    freeStep: [Step, true];
    /** The step may fail, at the moment `stepping`. */
    hazardous: [Step, true];
    /** Steps between spaces that are not adjacent. A move may take one. */
    shortcuts: [Unit, [Place, Place][]];
    /** On Chaos it still `acts`, or `passes` through without a stop, or `ignores` it in both ways. */
    bravesChaos: [Unit, 'acts' | 'passes' | 'ignores'];
    /** The fighter may take no Action of any kind now. */
    distracted: [Unit, Refusal];
    /** The unit may not take a Move Action now. */
    grounded: [Unit, Refusal];
    /** The unit moves 1 space for free in the PRFN phase. */
    escort: [Unit, true];
    /** Why a piece that is no fighter cannot act. */
    unfit: [Unit, Refusal];
    cardPower: [null, CardPower];
    /** Abilities that the unit has from elsewhere. */
    grantedAbilities: [Unit, Ability[]];

    fightStrength: [Fight, number];
    /** Where the fight starts, in place of comparing Strengths. */
    startColumn: [Fight, number];
    fightShift: [Fight, number];
    ignoresShift: [{ fight: Fight; shift: Shift }, true];
    /** Terrain shifts that add to the best one. */
    cover: [Fight, number];
    cancelsTerrain: [Fight, true];
    extraHits: [Fight, number];
    unharmed: [Fight, true];
    /** Who wins whatever the roll. `fighter` outranks `foes`. */
    verdict: [Fight, 'fighter' | 'foes'];
    /** 0 outranks all; otherwise the highest counts. */
    fightInfection: [Fight, number];
    holdsCenter: [null, true];
    /** The faces of a die that prevent a Hit. */
    protection: [Unit, number[]];
    extraDice: [{ unit: Unit; fight?: Fight | undefined; shooting: boolean }, number];

    /** The unit may make no Gunfire attack now. Without a unit: nor may a card. */
    holdsFire: [Unit | null, Refusal];
    range: [Unit, number];
    gunStrength: [Shot, number];
    shotShift: [Shot, number];
    /** In place of 1 Ammo. */
    shotCost: [Unit, Cost];
    freeAmmo: [Unit, true];
    /** The Strength that others add to a combined shot. */
    combinedFire: [Shot, number | Refusal];

    forageDice: [Unit, number];
    forageBonus: [Unit, number];
    forageFind: [{ unit: Unit; result: number }, Find];
    /** Found whatever the roll. */
    forageExtra: [Unit, Find];
    barricadeSupplies: [Unit, number];
    saveBonus: [Unit, number];
    saveDice: [Unit, number];
    extraBeds: [null, number];
    healBonus: [null, number];
    /** No Heal of any kind reaches it now. */
    beyondHealing: [Unit, true];
    /** In place of the saving roll. */
    rescue: [Unit, () => Flow];
    /** In place of the dice at setup. */
    fixedStores: [null, Record<Stock, number>];
    /** What follows a loss or a payment, as soon as nothing holds it back. */
    afterLoss: [{ resource: Resource; amount: number }, () => Flow];
    eatBonus: [null, number];
    /** How many of these Supplies are free. */
    freeSupplies: [number, number];
    /** In place of the rise of 1. The lowest counts. */
    orderInfection: [readonly Unit[], number];
    extraChaos: [Place, number];
    /** Where an Outbreak leaves Infection, in place of the roll. */
    outbreakFloor: [null, number];
    outbreakSite: [Track, Place];
    /** Further Zeds to draw and choose from. */
    extraZedDraws: [null, number];

    score: [null, ScoreLine[]];
    /** Sentences for the epilogue. */
    legacies: [null, string[]];
    foreseen: [null, CardRef];
    remedy: [Peril, Remedy];
    /** Cards in the hand beside the Keep cards, which count as such. */
    inHand: [null, CardRef[]];
    /** What changes a unit's prowess and is not written on it, as ids. */
    equipment: [Unit, string[]];
    /** A few words for its counter. */
    status: [Unit, string];
    boon: [null, Boon];
    /** It can rest on one space with Zeds. */
    lurks: [Unit, true];
    /** The action that sends a piece somewhere, if that is no Move. */
    wayTo: [{ unit: Unit; to: Place; passengers: readonly UnitId[] }, Action];
    /** Who could go along with a piece, beside those `picked`. */
    riders: [{ unit: Unit; picked: readonly UnitId[] }, Rider[]];
    /** What to tell a player who is about to send these fighters there. */
    inVain: [{ units: readonly Unit[]; place: Place }, string];
    /** Warnings for a player who is about to end the Action Phase. */
    leftInDanger: [null, string[]];
  }

  interface Moments {
    roundStart: null;
    phaseStart: Phase;
    /** After all else that happens as a phase starts. */
    phaseReady: Phase;
    /** Actions gained at the end of the Action Phase open it once more. */
    phaseEnd: Phase;
    /** An action or a phase's own work is over. */
    atRest: null;
    rolled: Roll;
    threatened: Threat;
    mishap: Mishap;
    keepCardPlayed: string;
    /** A Story card that is not kept is about to have its own effect. */
    storyResolving: { card: StoryCard; cancelled: boolean };
    /** A fighter has left a Hospital bed for Town Center. */
    discharged: Unit;
    /** Before any fight. */
    friendsEntered: { units: readonly Unit[]; space: Place };
    /** A unit's Move Action is over. */
    moved: Unit;
    /** A card that `inHand` lists is given up. */
    lostFromHand: { card: CardRef; rule: RuleId };
    reachedCamp: Unit;
    plundered: Unit;
    /** A fighter or Refugees unit was killed, and has gone to the Cemetery or been saved. */
    fallen: { unit: Unit; from: Place };
    /** A walking unit is about to take a hazardous step. */
    stepping: Step & { stopped: boolean };

    activating: { track: Track; cancelled: boolean };
    mobActivated: { zeds: readonly Unit[]; cancelled: boolean };
    /** Zeds or Looters are about to move. Those left in `units` do. */
    foesMoving: MobMove;
    zedsLeft: MobMove & { retreating: boolean };
    /** Before any fight. `from` is null for Zeds that were placed. */
    zedsEntered: { zeds: readonly Unit[]; space: Place; from: Place | null };
    /** Attacking Zeds have won a fight and taken the space. */
    zedsWon: { zeds: readonly Unit[]; space: Place };
    zedsAdvanced: MobMove & Arrival;
    /** `zeds` are those whose activation was not cancelled. */
    activated: { track: Track; zeds: readonly Unit[] };

    /** Before the fighter is picked. Only those left in `friends` can be. */
    encounter: Encounter;
    /** The fighter is picked, and may yet avoid the fight. */
    engaged: Fight;
    beforeFightRoll: Fight;
    fightRolled: { fight: Fight; dice: number[]; result: CombatResult };
    blowsDealt: { fight: Fight; result: CombatResult };
    /** Those left in `units` retreat. */
    fallingBack: { units: readonly Unit[]; fighter: Unit };
    /** The loser has retreated. */
    fightOver: { fight: Fight; result: CombatResult };
    beforeShot: Shot;
    shotFired: { shot: Shot; hits: number };
  }
}
