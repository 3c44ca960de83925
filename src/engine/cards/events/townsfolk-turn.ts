import { trackOf } from '../../board/geography';
import { admit } from '../../combat/death';
import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { isOrdinaryCivilians, isRefugees, isVillagers } from '../../core/roles';
import { inPlay } from '../../core/units';
import { makeRefugees } from '../../round/refugees';
import { spawnZed } from '../../round/spawn';

const id = 'townsfolk-turn';

export const townsfolkTurnEvent: EventCard = {
  id,
  title: 'Townsfolk Turn',
  level: 4,
  act: 2,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 1,
  zeds: ['tunnel', 'mountain'],
  actions: 2,
  pressure: { kinds: ['place'], at: 'after' },
  summary: 'Townsfolk fall into a coma, and a Zed takes their place.',
  text: 'The players pick 1 unit of Villagers, Refugees or ordinary Civilians on any track; with none, no Zed appears. Move it to a Hospital bed, reduced side up (Villagers become Refugees), with a coma marker. It makes no saving roll and this admission adds no Infection; if the Hospital is full, discharge a patient or send the unit to the Cemetery. Put 1 new ordinary Zed on the space it left; the Zed attacks any Player unit still there.',
  ruling:
    'Another reading leaves out the tunnel, removes Villagers from the game, sends the unit to Town Center if no bed is free, and has the new Zed start no fight. It is also unclear which Civilians qualify and whether the admission adds Infection. Chosen: as in the effect.',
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
