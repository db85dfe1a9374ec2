import { define, group, use } from './drawing.ts';

type Point = readonly [x: number, y: number];

const pair = (y: number): Point[] => [
  [-23, y],
  [23, y],
];
const TWO_ROWS = [...pair(-28), ...pair(28)];
const THREE_ROWS = [...TWO_ROWS, ...pair(0)];
const FOUR_ROWS = [...pair(-31.5), ...pair(-10.5), ...pair(10.5), ...pair(31.5)];

/** The pips of the two up to the ten, measured from the middle of the card. */
export const PIP_LAYOUTS: readonly (readonly Point[])[] = [
  [
    [0, -26],
    [0, 26],
  ],
  [
    [0, -28],
    [0, 0],
    [0, 28],
  ],
  TWO_ROWS,
  [...TWO_ROWS, [0, 0]],
  THREE_ROWS,
  [...THREE_ROWS, [0, -14]],
  [...THREE_ROWS, [0, -14], [0, 14]],
  [...FOUR_ROWS, [0, 0]],
  [...FOUR_ROWS, [0, -21], [0, 21]],
];

/** The fewer the pips, the larger they can be. */
const pipScale = (count: number): number => (count > 8 ? 0.86 : count > 3 ? 1.08 : 1.2);

export function drawPips(id: string, suitId: string, layout: readonly Point[]): string {
  const size = pipScale(layout.length);
  const pips = layout.map(([x, y]) =>
    use(suitId, `matrix(${size} 0 0 ${y > 0 ? -size : size} ${50 + x} ${70 + y})`),
  );
  return define(id, ...pips);
}

export const ACE_WREATH = define(
  'wreath',
  group(
    'class="d-wreath"',
    '<circle r="38" stroke-width=".7"/>',
    '<circle r="35" stroke-width="3" pathLength="360" stroke-dasharray="1 3"/>',
    '<circle r="32" stroke-width=".4"/>',
  ),
);

export const drawAce = (id: string, suitId: string): string =>
  group(
    `id="${id}" transform="translate(50 70)"`,
    use('wreath'),
    use(suitId, 'scale(2.4)'),
    group('class="d-inlay"', use(suitId, 'scale(1.9)')),
  );
