import { read, type Topic } from '../../kit/reading';

/** Lies over a part of the table, so that a tap on any of its terms explains them. */
export function Explain({ topic }: { topic: Topic }) {
  return (
    <button
      type="button"
      className="cover explain"
      aria-label={`Explain the ${topic}`}
      onClick={() => read({ topic })}
    />
  );
}
