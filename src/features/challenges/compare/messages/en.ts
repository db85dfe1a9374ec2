export const compare = {
  title: 'The games of a challenge',
  back: 'Back to the challenge',
  you: 'You',
  unnamed: 'A player',
  home: 'Home: {cards} of 52.',
  watch: 'Play this game back',
  problems: {
    unknown: 'There is no such challenge. Its link may be cut off, or its maker may have removed it.',
    unavailable: 'The results are out of reach just now. Try again in a minute.',
    'not-finished': 'You can watch the others once you have won or given up.',
    'no-games': 'Choose one or two games that were won.',
    'too-many': 'Two games fit side by side. Choose one or two.',
  },
};

declare global {
  interface Messages {
    readonly compare: typeof compare;
  }
}
