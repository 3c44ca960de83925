import { type Drama, type Frame, isZed, type Piece } from '../../../engine/app';
import { Cutout } from '../../kit/art/Cutout';
import { dramaPicture } from '../../kit/art/gallery';
import Portrait from '../../kit/art/Portrait';
import { Dice } from '../../kit/controls/Dice';
import { Figure } from '../../kit/pieces/Figure';
import './drawn.css';
import './drama-cast.css';

/** The Zeds that stand there close in from both sides. */
function Devouring({ prey, zeds }: { prey: Piece; zeds: Piece[] }) {
  return (
    <>
      <g className="prey">
        <Figure piece={prey} size={72} y={48} />
      </g>
      {zeds.slice(0, 2).map((zed, index) => (
        <g key={zed.id} className="devourer" style={{ '--side': index === 0 ? 1 : -1 }}>
          <Figure piece={zed} size={96} y={52} mirrored={index > 0} />
        </g>
      ))}
    </>
  );
}

/** The Village's own landmark catches fire. */
function Burning({ village }: { village: string }) {
  return [village, `${village}-burning`].map((name) => (
    <g key={name} className={name === village ? 'whole' : 'burning'}>
      <Cutout folder="landmarks" name={name} width={128} y={48} />
    </g>
  ));
}

/** An event that the engine calls dramatic, across the whole board. */
export default function DramaScene({ drama: { kind, title }, frame: { event, view } }: { drama: Drama; frame: Frame }) {
  const involved = view.pieces.filter(({ id }) => event.units.includes(id));
  const hero = involved.find(({ role }) => role === 'hero');
  const [place = ''] = event.spaces;
  return (
    <div className={`drama is-${kind}`}>
      <div className="drama-picture">
        <img src={dramaPicture(kind)} alt="" />
        {hero && <Portrait of={hero} />}
        {event.type === 'roll' && <Dice dice={event.dice} size={150} thrown />}
        <svg className="drama-cast" viewBox="-130 -52 260 104" aria-hidden="true">
          {kind === 'village' && <Burning village={place} />}
          {kind === 'devoured' && involved[0] && (
            <Devouring prey={involved[0]} zeds={view.pieces.filter((piece) => piece.at === place && isZed(piece))} />
          )}
        </svg>
      </div>
      <h2 className="stencil">{event.type === 'roll' ? event.result : title}</h2>
      <p>{event.text}</p>
    </div>
  );
}
