import type { Game } from '../../kernel/game';
import type { Drama, Happening, Involved } from '../../kernel/happening';
import { isVillage } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { isHero, isSuperZed } from '../../rules/roles';
import { kindOf, unitById } from '../../rules/units';

/** The drama in an ordinary happening, whichever rule brought it about. An `effect` names its own. */
export function dramaOf(game: Game, event: Happening & Involved): Drama | undefined {
  const [unit] = event.units.map((id) => unitById(game, id));
  if (event.type === 'enter' && unit && isSuperZed(unit)) return { kind: 'super-zed', title: kindOf(game, unit).title };
  if (event.type === 'sent' && event.to === 'cemetery' && unit && isHero(unit)) {
    return { kind: 'death', title: 'A Hero has fallen' };
  }
  if (event.type === 'marker' && event.added && event.marker === 'destroyed-bridge') {
    return { kind: 'bridge', title: 'The bridge falls' };
  }
  if (event.type === 'roll' && event.rule === 'hits.save' && unit && isHero(unit)) {
    return { kind: 'saving-roll', title: event.purpose };
  }
  if (event.type === 'effect' && event.rule === 'refugees.devoured') return { kind: 'devoured', title: 'Devoured' };
  const [space] = event.spaces;
  if (event.type === 'marker' && event.added && event.marker === 'chaos' && space && isVillage(space)) {
    const isFirst = game.world.markers[space]?.filter((marker) => marker === 'chaos').length === 1;
    if (isFirst) return { kind: 'village', title: `${placeName(space)} is lost` };
  }
  return undefined;
}
