interface IconProps {
  /** A game-icons name. It must stand whole, in quotes, somewhere in `src`, or the sprite leaves it out. */
  name: string;
  size: number;
  /** The centre, inside an SVG. */
  x?: number;
  y?: number;
  className?: string;
}

/** A decorative picture in the current `color`, for HTML and SVG alike. It is unclipped, as each clip costs every tap. */
export function Icon({ name, size, x = 0, y = 0, className }: IconProps) {
  return (
    <svg
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
      viewBox="0 0 512 512"
      overflow="visible"
      className={className}
      aria-hidden="true"
    >
      <use href={`#icon-${name}`} />
    </svg>
  );
}
