import { disc, path } from './drawing.ts';

// What each court holds, upright, with the hand at y = 116.

const STAFF = path('gold', 'M-2 44h4v96h-4z');
const STEM = path('leaf', 'M-1 56h2v76h-2zM0 98q-12-6-11-20Q0 84 0 98M0 88q12-4 12-20Q0 74 0 88');
const HILT = path('gold', `M-3 104h6v24h-6zM-13 98q13 5 26 0v6q-13 5-26 0z${disc(0, 130, 5)}`);

export const EMBLEMS: Readonly<Record<string, string>> = {
  JC: STAFF + path('steel', 'M0 22l8 24-8-4-8 4z') + path('trim', 'M2 78l7 7v16l-7-7M-2 78l-7 7v16l7-7'),
  JD: STAFF + path('steel', 'M0 18l4 22v8l10-8q4 14 0 28L4 60h-8l-9-6 9-6v-8z'),
  JH:
    path('leaf', 'M0 100C-18 80-12 56 3 38c12 22 14 44-3 62') +
    path('line', 'M0 130Q-1 80 2 52M0 88l-7-10m7 2 7-10M1 70l-5-8'),
  JS:
    STAFF +
    path('steel', 'M0 18q13 22 0 38-13-16 0-38') +
    path('trim', 'M-3 58h6l4 16H-7z') +
    path('line', 'M0 28v26'),
  QC:
    STEM +
    path(
      'white',
      [
        [0, 44],
        [8, 50],
        [5, 59],
        [-5, 59],
        [-8, 50],
      ]
        .map(([x = 0, y = 0]) => disc(x, y, 5.5))
        .join(''),
    ) +
    path('gold', disc(0, 52, 4.5)),
  QD:
    STEM +
    path('gold', 'M0 36l7 10-7 14-7-14z') +
    path('robe', 'M0 64q-14-2-11-24Q0 44 0 54q0-10 11-14Q14 62 0 64'),
  QH:
    STEM +
    path('robe', 'M-6 44q6-8 12 0 10 1 6 10 2 10-8 9-4 5-8 0-10 1-8-9-4-9 6-10') +
    path('braid', 'M0 53c4-2-1-7-4-3s2 10 7 6 2-8 1-8'),
  QS:
    STAFF +
    path('gold', 'M0 26q9 12 1 26 10-16 13-4-8-2-9 8H-5q-1-10-9-8 3-12 13 4-8-14 1-26') +
    path('trim', 'M-6 55H6v5H-6z'),
  KC:
    STAFF +
    path('gold', 'M-2 28h4v4h4v4H2v8h-4v-8h-4v-4h4zM-6 66H6v5H-6z') +
    path('trim', disc(0, 54, 10)) +
    path('braid', 'M-9 54q9 4 18 0M0 45v10'),
  KD:
    STAFF +
    path('steel', 'M2 52l9-9q7 17 0 34l-9-9h-4l-9 9q-7-17 0-34l9 9z') +
    path('gold', 'M0 34l4 12v24h-8V46z'),
  KH: path('steel', 'M-6 102l2-64 4-16 4 16 2 64') + path('gold', 'M0 70l3 30h-6z') + HILT,
  KS: path('steel', 'M-5 102V34l5-14 5 14v68') + path('line', 'M0 36v62') + HILT,
};

export const HAND =
  path('white', 'M4 112l12 2v16l-12-4') +
  path('skin', 'M7 110q5 8 0 16H-4q-5-1-3-4-3-2 0-4-3-2 0-4-1-4 4-4z') +
  path('line', 'M-7 114h7m-7 4h7m-7 4h7');
