import { define, disc, MIRROR, path, use } from './drawing.ts';

// Courts are drawn on a card of 200 by 280, with x measured from the middle of the figure.

const NECK = path('skin', 'M-10 80v8L0 97l12-10V76');

const FACE = define(
  'visage',
  path('skin', 'M-19 42q-4 24 3 38 6 11 13 11 20-2 23-25V42'),
  path('blush', disc(10, 72, 5)),
  path('line', 'M-18 55q6-3 10 1 1 6-3 15 3 3 7 1M-1 55q7-4 14 0M-17 62q4-4 8 0M0 62q6-5 12 0'),
  path('dots', 'M-13.5 62h.1M5 62h.1'),
  path('rose', 'M-9 80q3-3 5-1 2-2 6 0-5 6-11 1'),
);

const HEADWEAR = [
  define(
    'hat-J',
    path('white', 'M4 32Q2 10 31 14q-4 2-4 5l3 1q-6 12-26 12'),
    path('robe', 'M-21 43C-34 34-26 20 0 21s36 14 22 25'),
    path('line', 'M10 24q5-6 13-7'),
    path('gold', 'M-22 39q22-5 45 2l-1 8q-21-7-43-3z'),
    path('trim', disc(12, 40, 5)),
  ),
  define(
    'hat-Q',
    path(
      'gold',
      'M-20 42l-7-19q10 3 14 10 0-8 3-12 5 3 6 7l4-13 4 13q1-4 6-7 3 4 3 12 4-7 14-10l-7 19q-20-6-40 0',
    ),
    path('white', disc(-27, 22, 2.5) + disc(27, 22, 2.5) + disc(0, 16, 2.5)),
    path('robe', 'M0 29l3 4-3 4-3-4z'),
  ),
  define(
    'hat-K',
    path('robe', 'M-22 38C-28 14 28 14 22 38'),
    path('gold', 'M-22 40l-8-20 15 11Q-4 28 0 16q4 12 15 15l15-11-8 20'),
    path('gold', disc(-30, 19, 3) + disc(30, 19, 3) + disc(0, 16, 3) + 'M-23 38q23-4 46 0v9q-23-4-46 0z'),
    path('dots', 'M-16 42h.1M-8 41h.1M0 41h.1M8 41h.1M16 42h.1'),
  ),
];

/** The right half of each costume. The left is its mirror image. */
const COSTUMES = [
  define(
    'coat-J',
    path('trim', 'M30 100q36 0 38 36v44H30'),
    path('braid', 'M42 104q8 12 6 28M53 107q8 10 6 25M48 144v30m11-30v30'),
    path('gold', 'M36 132h32v8H36'),
    path('robe', 'M0 94h14l26 6q-6 40-2 80H0'),
    path('gold', 'M0 96h5v84H0'),
    path('braid', 'M5 118l20-6M5 128l20-6M5 138l20-6M5 148l20-6M5 158l20-6'),
    path('white', 'M0 97l12-11 17 12-15 13z'),
  ),
  define(
    'coat-Q',
    path('white', 'M8 104l14-38q10-4 13 5 9 1 7 10 7 5 2 12L28 112'),
    path('line', 'M35 71l-10 22m17-12L27 100'),
    path('robe', 'M26 102q38 0 42 40v38H0v-70'),
    path('braid', 'M44 110q10 20 2 60M55 116q8 20 2 54'),
    path('trim', 'M0 110h26l-14 70H0'),
    path('braid', 'M0 130l18 10-18 10 14 8M20 130L0 140l16 10-16 8'),
    path('gold', 'M26 102l9 1-15 77h-7z'),
  ),
  define(
    'coat-K',
    path('robe', 'M0 92h20q48 6 48 40v48H0'),
    path('braid', 'M42 130l9 8 9-8M42 141l9 8 9-8M42 152l9 8 9-8'),
    path('trim', 'M0 92h20v88H0'),
    path('gold', 'M28 110h7v70h-7M0 124q12-2 20-12v7q-8 10-20 11M0 128l8 10-8 10'),
    path('white', 'M14 88q34 4 48 22-14 12-33 12v58H17q4-50-3-92'),
    path(
      'ink',
      ['32 97', '45 104', '34 110', '23 116', '23 132', '23 148'].map((at) => `M${at}q5 8 0 8t0-8`).join(''),
    ),
  ),
];

const coat = (rank: string): string => use(`coat-${rank}`) + use(`coat-${rank}`, MIRROR);

const FIGURES = [
  define(
    'profile-J',
    coat('J'),
    path('skin', 'M-17 42q-3 8-2 16l-7 14q2 3 7 3l-1 5 2 2q-3 10 5 9l6-1L0 97l12-10V42'),
    path('blush', disc(-5, 73, 5)),
    path('line', 'M-17 55q6-3 13 0M-15 62q5-4 10 0M-19 73h3'),
    path('dots', 'M-12.5 62h.1'),
    path('rose', 'M-21 78l8 2-6 4z'),
    path('hair', 'M-20 43q0 9 6 8l3-3q8 4 13 2 4 12 2 23-1 13 13 12 18-1 13-15 0-16-9-26'),
    path('line', 'M10 53q4 12 2 21 0 5 5 5M18 53q5 12 4 22'),
    use('hat-J'),
  ),
  define(
    'figure-J',
    path('hair', 'M-20 42q-8 14-7 26-6 14 8 15h38V42'),
    coat('J'),
    NECK,
    use('visage'),
    path('hair', 'M-21 44q2 7 8 7l2-4q14 6 25 2 5 10 3 22-1 12 10 11 9-3 4-13 0-16-9-26'),
    path('line', 'M22 54q4 10 2 19 0 5 4 4'),
    use('hat-J'),
  ),
  define(
    'figure-Q',
    coat('Q'),
    path('gold', 'M-32 103q6 23 32 23t32-23z'),
    path('skin', 'M-10 86q0 12-16 16 4 18 26 18t26-18q-16-4-16-16'),
    path('hair', 'M-18 38q-12 12-9 30-8 14 0 22-4 12 6 16 12-6 11-24h22l8-44'),
    use('visage'),
    path(
      'hair',
      'M-21 38q-4 12-1 22 14-4 18-16 6 10 20 13 5 14-2 26-4 10 4 18 4 8-1 15 18-6 14-22 7-10 0-22 2-22-11-34',
    ),
    path('line', 'M8 44q18 8 17 28-1 8-3 14 0 6 4 14'),
    path(
      'white',
      [-11, -6, 0, 6, 11].map((x, index) => disc(x, [102, 106, 108, 106, 102][index] ?? 0, 2.5)).join(''),
    ),
    use('hat-Q'),
  ),
  define(
    'figure-K',
    coat('K'),
    path('hair', 'M-21 44q-7 14-6 30-8 14 6 16h42q18 0 11-16 0-18-10-30'),
    use('visage'),
    path('hair', 'M-20 68q-6 22 4 32 2 12 12 18 14-6 17-18 14-12 7-40-2 18-12 20-2 6-12 6t-10-6z'),
    path('hair', 'M-5 74q-6 0-9 4-4 2-8-1 4 10 17 2 16 8 22-3-6 3-11 0-5-3-11-2'),
    path('line', 'M-11 91q0 8 3 13M-3 93q2 8-1 17M6 91q1 8-2 13M25 58q0 10 2 20 1 6-4 6'),
    use('hat-K'),
  ),
];

export const COURT_FIGURES: readonly string[] = [FACE, ...HEADWEAR, ...COSTUMES, ...FIGURES];
