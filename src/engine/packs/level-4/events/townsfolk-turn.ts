import { trackOf } from '../../../rules/board/geography';
import { admit } from '../../../rules/combat/death';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isOrdinaryCivilians, isRefugees, isVillagers } from '../../../rules/roles';
import { makeRefugees } from '../../../rules/round/refugees';
import { spawnZed } from '../../../rules/round/spawn';
import { inPlay } from '../../../rules/units';

const id = 'townsfolk-turn';

export const townsfolkTurnEvent: EventCard = {
  id,
  title: 'Townsfolk Turn',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 1, zeds: ['tunnel', 'mountain'], actions: 2 },
  pressure: { kinds: ['place'], at: 'after' },
  summary: 'Townsfolk fall into a coma, and a Zed takes their place.',
  text: 'As the PRFN phase starts, pick Villagers, Refugees or ordinary Civilians on a track, if there are any. They go to a Hospital bed in a coma, with no saving roll and no Infection; Villagers become Refugees. With no free bed, discharge a patient or send them to the Cemetery. A new Zed takes their space, and attacks any fighter left there.',
  ruling:
    'Another reading spares the tunnel, removes Villagers for good, sends the unit to Town Center when the beds are full, and has no fight. It is not the one played here.',
  phase: 'prfn',
  *atStart(game) {
    const townsfolk = inPlay(
      game,
      (unit) => (isVillagers(unit) || isRefugees(unit) || isOrdinaryCivilians(unit)) && trackOf(unit.at) !== null,
    );
    const unit = yield* chooseUnit(game, { rule: id, prompt: 'Who falls ill?' }, townsfolk);
    if (!unit) return;
    const space = unit.at;
    if (isVillagers(unit)) makeRefugees(game, unit, id);
    yield* admit(game, unit, true, id);
    yield* spawnZed(game, space, id);
  },
};
