// Shapes as path data. Several can then share one element, which the browser styles and lays out once.

export function roundedBox(left: number, top: number, width: number, height: number, rounding: number): string {
  const radius = Math.min(rounding, width / 2, height / 2);
  const [across, down, arc] = [width - 2 * radius, height - 2 * radius, `a${radius} ${radius} 0 0 1`];
  return `M${left + radius} ${top}h${across}${arc} ${radius} ${radius}v${down}${arc} ${-radius} ${radius}h${-across}${arc} ${-radius} ${-radius}v${-down}${arc} ${radius} ${-radius}Z`;
}

export const disc = (x: number, y: number, radius: number) =>
  roundedBox(x - radius, y - radius, 2 * radius, 2 * radius, radius);
