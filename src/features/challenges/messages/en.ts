import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { number } = FORMATS.en;

export const challenge = {
  title: 'A challenge',
  /** `deal` names the rules too, unless they are the usual. */
  beat: (moves: number, deal: string): string => `Beat my ${names.moves(moves)} on ${deal}`,
  on: (deal: string): string => `A challenge on ${deal}`,
  from: (name: string): string => `A challenge from ${name}`,
  invitation:
    'The same cards and the same rules for everyone. The fewest moves without help wins, and you need no account.',
  player: (place: number): string => `Player ${number(place)}`,
  send: {
    title: 'Send it to a friend',
    label: 'The link gives no move away. Anyone who has it can see the table and join.',
    share: 'Share',
  },
  name: {
    label: 'Your name (optional)',
    help: (limit: number): string => `Up to ${limit} characters. Everyone with the link sees it.`,
    save: 'Save name',
  },
  join: 'Take the challenge',
  own: {
    title: 'Your entry',
    playing: 'Win the deal and your result appears here. You may try as often as you like.',
    play: 'Play the deal',
    giveUp: 'Give up',
    giveUpWarning: 'You can then watch the others’ games, but a later win will not count here.',
    giveUpConfirm: 'Yes, give up',
    mayImprove: 'A shorter win still improves your result, until you watch someone else’s game.',
    final: 'Your result is final, since you have watched another game.',
    again: 'Play it again',
    leave: 'Leave the challenge',
    leaveWarning: 'Your entry is removed for everyone. Your games stay in your record.',
    leaveConfirm: 'Yes, remove my entry',
    gaveUp: 'You gave up, so a later win does not count here.',
  },
  table: {
    title: 'Results',
    player: 'Player',
    moves: 'Moves',
    time: 'Time',
    tries: 'Tries',
    par: 'Par',
    parIs: 'the shortest win that we know',
    you: 'you',
    maker: 'challenger',
    knewDeal: 'had won it before',
    states: { playing: 'Still playing', 'gave-up': 'Given up' },
    helped: 'With help',
    notWon: 'Not won',
    untimed: 'Not timed',
    watch: 'Watch',
    pick: (name: string): string => `Compare the game of ${name}`,
    compare: 'Watch two side by side',
    compareHelp: 'Tick two games in the table.',
    locked: 'Once you have won or given up, you can watch the others’ games.',
  },
  rematch: {
    ask: 'Rematch',
    help: 'A new deal of the same kind. It appears here for the others once you have won it.',
    from: (name: string, deal: number): string => `Rematch from ${name}: ${names.deal(deal)}`,
  },
  trust:
    'We replay every win, so each is a real solution. We cannot tell who used a solver elsewhere: this is a game among friends, and there is no public leaderboard.',
  manage: {
    title: 'Remove an entry or the challenge',
    help: 'Neither can be undone. Everyone keeps the games in their own record.',
    removeEntry: (name: string): string => `Remove ${name}`,
    remove: 'Remove the whole challenge',
  },
  done: { named: 'Your name is saved.', 'entry-removed': 'That entry is removed.' },
  playAnyway: 'Play the deal on your own',
  again: 'Try again',
  backToGame: 'Back to your game',
  notMade: 'No challenge was made',
  removed: {
    title: 'Challenge removed',
    text: 'Its link no longer works. Your games are still in your record.',
  },
  unknown: {
    title: 'No such challenge',
    text: 'Its maker may have removed it, or the link was cut short. Ask for the link again.',
  },
  howTo: 'Win a deal, then press “Challenge a friend”. You get a link to send, which gives no move away.',
  problems: {
    full: (limit: number): string => `This challenge is full: it has room for ${number(limit)} players.`,
    'name-too-long': (limit: number): string =>
      `A name can have at most ${limit} characters. Please shorten it.`,
    'too-many': (limit: number): string =>
      `At most ${number(limit)} challenges can be made in an hour. Your win is kept: try again later.`,
    'too-many-here':
      'Too many challenges were made from your network this hour. Your win is kept: try again later.',
    rationed: 'Too many new players have started from your network this hour. Try again later.',
    'not-won':
      'A challenge starts from a numbered deal that you won yourself, and this game is not such a win in your record.',
    'not-yours':
      'You can remove only your own entry, or another’s in a challenge that you made. It may be gone already.',
    'not-joined': 'This browser is not in the challenge. Joining needs cookies.',
    'too-large': 'That form was too large to read, so nothing was changed. Use a shorter name.',
    'no-action': 'That request did not say what to do, so nothing was changed.',
    unavailable: 'Challenges cannot be reached just now. Nothing is lost: please try again in a minute.',
  },
};

declare global {
  interface Messages {
    readonly challenge: typeof challenge;
  }
}
