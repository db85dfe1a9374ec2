/** Line icons on a 24 by 24 grid, one stroked path each. */
export const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H9',
  redo: 'm16 5 4 4-4 4m4-4H9.5a5.5 5.5 0 0 0 0 11H15',
  restart: 'M4.5 4v5h5m-5 0a8 8 0 1 1-.2 5.5',
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 6v6m-3-3h6',
  home: 'M12 20V8m-5 5 5-5 5 5M5 4h14',
  flag: 'M6 21V4m0 1h12l-2.5 4L18 13H6',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 3.5h4',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  settings: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  share: 'M12 15V3M8 7l4-4 4 4m-8 4H5v9h14v-9h-3',
  close: 'm6 6 12 12M18 6 6 18',
  play: 'M7 4.5v15L19 12z',
  pause: 'M8.5 5v14m7-14v14',
  'step-back': 'm15 5-7 7 7 7',
  'step-forward': 'm9 5 7 7-7 7',
  first: 'm18 5-7 7 7 7M6 5v14',
  last: 'm6 5 7 7-7 7M18 5v14',
  keyboard:
    'M4 6h16a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2m2 4h.1m3.9 0h.1m3.9 0h.1m3.9 0h.1M8 14.5h8',
  check: 'm4.5 12.5 5 5 10-11',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2',
  info: 'M12 3a9 9 0 1 0 .01 0M12 11v6m0-9.5v.01',
  down: 'm6 9 6 6 6-6',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
} as const;

export type IconName = keyof typeof ICONS;
