import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const { number, plural } = FORMATS.nl;

export const records: Messages['records'] = {
  outOfReach:
    'De resultaten zijn even niet bereikbaar. Er is niets verloren: probeer het over een minuut opnieuw.',
  continueGame: (game, moves) => `Verder met ${game} (${names.moves(moves)})`,
  classics: (won, total) => `${number(won)} van de ${number(total)} klassieke spellen gewonnen`,
  nextDeal: (deal) => `Volgende: ${names.deal(deal)}`,
  streakLine: (streak, best) => `Reeks ${number(streak)}, beste ${number(best)}`,
  notes: {
    'not-recording':
      'Deze partij wordt nu niet bijgehouden. Speel gerust door: ze wordt opgeslagen zodra dat weer kan.',
    'not-kept': 'Er wachten nu te veel partijen op opslag, dus deze komt misschien niet bij je resultaten.',
    'not-yours': 'Deze partij komt uit een link en telt dus niet mee voor je resultaten.',
    repeat: 'Deze overwinning staat al zet voor zet bij je resultaten en telt niet nog eens.',
    rationed:
      'Vanaf je netwerk zijn dit uur te veel nieuwe spelers begonnen. Speel door: deze partij wordt later bewaard.',
    'given-up':
      'Je hebt deze partij opgegeven. Winnen telt als een nieuwe overwinning, maar herstelt je reeks niet.',
    'no-cookies': 'Deze partij wordt niet bijgehouden, want deze browser bewaart de cookie van de site niet.',
    deleted: 'Je resultaten zijn gewist nadat deze partij begon, dus ze wordt niet bewaard.',
    pasted: 'Een geplakt spel telt niet mee voor je resultaten.',
  },
  streakShort: 'Reeks',
  bestShort: (best) => `beste ${number(best)}`,
  cleanShort: (clean) => `zuiver ${number(clean)}`,
  helped: 'met hulp',
  withUndo: 'met terugnemen',
  giveUp: {
    button: 'Opgeven',
    question: 'Deze partij opgeven?',
    confirm: 'Ja, ik geef op',
    cancel: 'Doorspelen',
    free: 'Ze blijft dan als opgegeven staan. Wil je er later mee verder, begin dan gewoon een andere.',
    unknown: 'Ze blijft dan als opgegeven staan, en een lopende reeks is voorbij.',
    cost: (streak, hasWaiting) =>
      streak > 0
        ? `Opgeven kost je je reeks van ${number(streak)}${hasWaiting ? ', en de wachtende overwinningen van vóór deze partij' : ''}.`
        : 'Opgeven kost je de wachtende overwinningen van vóór deze partij.',
  },
  waitingWins: {
    lead: (streak, waiting, deal) =>
      `Reeks ${number(streak)}. Nog ${plural(waiting, { one: 'één overwinning wacht', other: '# overwinningen wachten' })} op ${names.deal(deal)}:`,
    goOn: 'speel verder',
    or: ', of ',
    giveUp: 'geef op',
    cost: (streak) => ` en verlies de eerste ${number(streak)}.`,
  },
  wonBefore: 'Dit spel had je al eens gewonnen, dus je reeks wordt er niet langer van.',
  won: { none: 'Zuiver gewonnen', undo: 'Gewonnen met terugnemen', coach: 'Gewonnen met hulp' },
  dailyStreak: (days) =>
    `Je reeks in het spel van de dag: ${plural(days, { one: '# dag', other: '# dagen' })}`,
  waiting:
    'Sommige partijen op dit apparaat staan nog niet bij je resultaten. Ze blijven bewaard en worden opnieuw verstuurd.',
  winWaiting:
    'Deze winst blijft op dit apparaat bewaard en komt bij je resultaten zodra de server bereikbaar is.',
};
