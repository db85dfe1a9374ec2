import { EMBLEMS, HAND } from './court-emblems.ts';
import { COURT_FIGURES } from './court-figures.ts';
import { define, group, MIRROR, path, use } from './drawing.ts';
import { portraitId } from './face.ts';

/** The two heads of a court meet along this curve, which a sash then covers. */
const SEAM = 'M10 124C50 110 76 122 100 140s50 30 90 16';

/** The picture's frame steps round the two indices. */
const FRAME =
  'M98 10h86q6 0 6 6v200q0 6-6 6h-70q-6 0-6 6v36q0 6-6 6H16q-6 0-6-6V64q0-6 6-6h70q6 0 6-6V16q0-6 6-6';

const LOOKS_RIGHT = ['JC', 'JS', 'QS', 'QD', 'KS', 'KC'];

/** The one-eyed jacks, as tradition has them. */
const IN_PROFILE = ['JH', 'JS'];

const GREY_HAIRED = ['KS', 'KH'];

export const COURT_PARTS: readonly string[] = [
  ...COURT_FIGURES,
  define('hand', HAND),
  define(
    'shield',
    path('gold', 'M19 69q10 1 19-4 9 5 19 4v17q0 16-19 23-19-7-19-23z'),
    '<path d="M22 72q8 0 16-4 8 4 16 4v14q0 14-16 20-16-6-16-20z" stroke="none"/>',
  ),
  define('frame', path('panel', FRAME)),
  group(
    'id="sash" fill="none" stroke-linecap="butt"',
    `<path d="${SEAM}" stroke-width="13"/>`,
    `<path d="${SEAM}" stroke-width="10.5" stroke="#e6b64c"/>`,
    `<path d="${SEAM}" stroke-width="4" stroke="currentColor" stroke-linecap="round" pathLength="44" stroke-dasharray="0 2" stroke-dashoffset="1"/>`,
  ),
  `<clipPath id="half"><path d="${SEAM}V0H10"/></clipPath>`,
];

const drawPortrait = (name: string): string =>
  group(
    `id="${portraitId(name)}"${GREY_HAIRED.includes(name) ? ' class="d-elder"' : ''}`,
    use(
      `${IN_PROFILE.includes(name) ? 'profile' : 'figure'}-${name[0]}`,
      LOOKS_RIGHT.includes(name) ? MIRROR : undefined,
    ),
  );

/** `name` is a court's, such as `QH`. */
export function drawCourt(id: string, suitId: string, name: string): string {
  const half = group(
    `id="${id}-half" clip-path="url(#half)"`,
    use(portraitId(name), 'translate(122)'),
    group('transform="translate(173)"', EMBLEMS[name] ?? '', use('hand')),
    use('shield'),
    group('stroke="none" fill="#fffdf7"', use(suitId, 'matrix(1.1 0 0 1.1 38 85)')),
  );
  return (
    drawPortrait(name) +
    group(
      `id="${id}" class="d-court" transform="scale(.5)"`,
      use('frame'),
      half,
      use(`${id}-half`, 'rotate(180 100 140)'),
      use('sash'),
    )
  );
}
