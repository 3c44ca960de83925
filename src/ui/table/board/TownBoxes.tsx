import { Icon } from '../../kit/art/Icon';
import { boxOutline, CENTER_OUTLINE } from './outlines';
import type { Area } from './sites';

const CENTER_SLOTS = [-30.5, 14.5].flatMap((y) => [-67.5, -22.5, 22.5, 67.5].map((x) => ({ x, y })));
const HEAD = 20;

function Slot({ x, y }: { x: number; y: number }) {
  return <rect className="box-slot" x={x - 18.5} y={y - 18} width={37} height={38} rx={4} />;
}

export function TownCenter({ rails, crowded }: { rails: boolean; crowded: boolean }) {
  return (
    <g className="box is-center">
      <path className="plate-shadow" d={CENTER_OUTLINE} transform="translate(0 4)" />
      <path className="box-face" d={CENTER_OUTLINE} />
      <path className="box-head" d="M-86-80H86L96-70V-55H-96V-70Z" />
      <circle className="crest" cx={-62} cy={-67.5} r={9.5} />
      <path className="crest-triangle" d="M-62-75.5-55-63H-69Z" />
      <path className="crest-letter" d="M-64-69.5h4l-4 4.6h4" />
      <text className="box-title" x={11} y={-59.5}>
        TOWN CENTER
      </text>
      {!crowded && CENTER_SLOTS.map(({ x, y }) => <Slot key={`${x} ${y}`} x={x} y={y} />)}
      {rails ? (
        <>
          <path className="siding line-wh" d="M-84 73H-6M-84 76H-6" />
          <path className="siding line-bv" d="M6 73H84M6 76H84" />
        </>
      ) : (
        <text className="box-motto" y={64}>
          KEEP THEM OUT
        </text>
      )}
    </g>
  );
}

/** The Hospital, its offices, the Laboratory, the Refugee Camp or the Cemetery. */
export function AreaBox({ area, count }: { area: Area; count: number }) {
  const [left, top] = [-area.w / 2, -area.h / 2];
  return (
    <g className="box">
      <path className="plate-shadow" d={boxOutline(area, 3)} />
      <path className="box-face" d={boxOutline(area)} />
      <rect className="box-head" x={left} y={top} width={area.w} height={HEAD} />
      <text className="box-name" y={top + 14.5}>
        {area.title}
      </text>
      {area.slots.map(([x, y], slot) => (
        <g key={`${x} ${y}`}>
          {slot === area.spare ? (
            <path className="box-cross" d={`M${x - 4} ${y - 11}h8v8h8v8h-8v8h-8v-8h-8v-8h8Z`} />
          ) : (
            <Slot x={x} y={y} />
          )}
          {slot >= count && slot !== area.spare && <Icon name={area.icon} size={24} x={x} y={y + 1} />}
        </g>
      ))}
      {count > area.slots.length && (
        <g className="box-count" transform={`translate(0 ${8 - top})`}>
          <rect x={-14} y={-8} width={28} height={17} rx={3} />
          <text y={5.5}>×{count}</text>
        </g>
      )}
    </g>
  );
}
