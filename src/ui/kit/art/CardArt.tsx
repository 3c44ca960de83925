import { type CardRef, entryOf } from '../../../engine/app';
import { cardPicture } from './gallery';
import { Icon } from './Icon';
import './art.css';

const DECK_ICONS: Partial<Record<CardRef['kind'], string>> = {
  story: 'open-book',
  research: 'microscope',
  rumor: 'magnifying-glass',
};

/** A card's face. Its icon tells it from others that share a scene, and stands in for a picture that nobody has drawn. */
export default function CardArt({ card }: { card: CardRef }) {
  const picture = cardPicture(card);
  const icon = entryOf(card.kind, card.id)?.icon ?? DECK_ICONS[card.kind] ?? 'card-play';
  return (
    <span className={`card-art of-${card.kind}`}>
      {picture && <img src={picture} alt="" />}
      {!(picture && card.kind === 'rumor') && <Icon name={icon} size={64} />}
    </span>
  );
}
