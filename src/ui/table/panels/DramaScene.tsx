import type { Drama, Frame } from '../../../engine/app';
import { dramaPicture } from '../../kit/art/gallery';
import Portrait from '../../kit/art/Portrait';
import './drawn.css';

/** An event that the engine calls dramatic, across the whole board. */
export default function DramaScene({ drama, frame: { event, view } }: { drama: Drama; frame: Frame }) {
  const hero = view.pieces.find(({ id, role }) => role === 'hero' && event.units.includes(id));
  return (
    <div className={`drama is-${drama.kind}`}>
      <div className="drama-picture">
        <img src={dramaPicture(drama.kind)} alt="" />
        {hero && <Portrait of={hero} />}
      </div>
      <h2 className="stencil">{drama.title}</h2>
      <p>{event.text}</p>
    </div>
  );
}
