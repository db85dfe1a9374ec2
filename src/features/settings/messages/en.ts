export const settings = {
  title: 'Settings',
  description: 'Autoplay, one-tap moves, a four-colour deck, a left-handed layout, the theme and the clock.',
  intro: 'These are kept in a cookie in this browser. They never change what a game link shows.',
  save: 'Save',
  saved: 'Your settings are saved.',
  backToGame: 'Back to the game',
  needsScript: 'Needs JavaScript.',
  preferences: {
    autoplay: {
      title: 'Autoplay',
      help: 'Safe cards are those that no other card can need. Full also sends cards that you can do without, and those count as moves. Neither can lose a game.',
      choices: { safe: 'Safe cards', full: 'Full', off: 'Off' },
    },
    tap: {
      title: 'A tap on a card',
      help: 'With one-tap moves, drag a card or hold it to choose where it goes.',
      choices: { select: 'Picks it up', move: 'Plays its best move' },
    },
    deck: {
      title: 'Deck',
      help: 'With four colours the suits are easier to tell apart, and red and black still alternate.',
      choices: { two: 'Two colours', four: 'Four colours' },
    },
    print: {
      title: 'Print',
      help: 'Large print gives every card a big, bold rank and suit.',
      choices: { usual: 'Usual', large: 'Large' },
    },
    hand: {
      title: 'Layout',
      help: 'Left-handed swaps the cells and the foundations, and mirrors the buttons.',
      choices: { right: 'Right-handed', left: 'Left-handed' },
    },
    cells: {
      title: 'Cells and foundations',
      help: 'On a phone or tablet held upright, the bottom is nearer your thumb.',
      choices: { top: 'At the top', bottom: 'At the bottom' },
    },
    theme: {
      title: 'Theme',
      help: 'Automatic follows your device.',
      choices: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
    },
    clock: {
      title: 'Clock',
      help: 'It starts with your first move, and waits while you are away.',
      choices: { off: 'Off', on: 'On' },
    },
    sound: {
      title: 'Sound',
      help: 'A soft tap for a move, a note for a card that goes home, and a chord for a win.',
      choices: { off: 'Off', on: 'On' },
    },
    par: {
      title: 'Par and level',
      help: 'The shortest win that we know and how hard the deal is, shown above the table.',
      choices: { on: 'Show', off: 'Hide' },
    },
    shortcuts: {
      title: 'Letter and number keys',
      help: 'Turn them off if they clash with a screen reader or speech input. Arrows and Enter always work.',
      choices: { on: 'On', off: 'Off' },
    },
    verdict: {
      title: 'Can I still win?',
      help: 'Shows the solver’s answer after every move. Your wins then count as helped.',
      choices: { off: 'When I ask', on: 'Always' },
    },
    strict: {
      title: 'Strict play',
      help: 'Hides Undo and the solver while you play, so that no slip of the finger spoils a clean win.',
      choices: { off: 'Off', on: 'On' },
    },
    level: {
      title: 'New games',
      help: 'How hard a new game of standard FreeCell is. All of them can be won.',
      choices: { any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    },
  },
};

declare global {
  interface Messages {
    readonly settings: typeof settings;
  }
}
