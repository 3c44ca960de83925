import { eventScene } from './event-scenes';
import './event-scene.css';

/** An Event card's picture, with its flavour on the dark ground. */
export default function EventScene({ id }: { id: string | null }) {
  const { picture, flavour } = eventScene(id);
  return (
    <div className="event-art">
      <img src={picture} alt="" />
      <p className="event-flavour">{flavour}</p>
    </div>
  );
}
