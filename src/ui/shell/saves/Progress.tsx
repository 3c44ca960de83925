import '../../modes/common/saves.css';

/** Lies along the foot of the button that began the work. */
export function Progress({ label, share }: { label: string; share: number }) {
  return <progress className="saves-progress" aria-label={label} value={share} />;
}
