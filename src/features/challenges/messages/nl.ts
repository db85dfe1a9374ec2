import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const { number } = FORMATS.nl;

export const challenge: Messages['challenge'] = {
  title: 'Een uitdaging',
  beat: (moves, deal) => `Versla mijn ${names.moves(moves)} in ${deal}`,
  on: (deal) => `Een uitdaging met ${deal}`,
  from: (name) => `Een uitdaging van ${name}`,
  invitation:
    'Iedereen krijgt dezelfde kaarten en dezelfde regels. Wie zonder hulp de minste zetten nodig heeft, wint. Een account is niet nodig.',
  player: (place) => `Speler ${number(place)}`,
  send: {
    title: 'Stuur de link door',
    label: 'De link verklapt geen enkele zet. Wie hem heeft, kan de stand zien en meedoen.',
    share: 'Delen',
  },
  name: {
    label: 'Je naam (niet verplicht)',
    help: (limit) => `Hoogstens ${limit} tekens. Iedereen met de link kan je naam zien.`,
    save: 'Naam opslaan',
  },
  join: 'Neem de uitdaging aan',
  own: {
    title: 'Jouw deelname',
    playing: 'Zodra je wint, staat je resultaat hier. Je mag het zo vaak proberen als je wilt.',
    play: 'Speel dit spel',
    giveUp: 'Opgeven',
    giveUpWarning:
      'Je kunt dan de partijen van de anderen bekijken, maar een latere overwinning telt hier niet meer.',
    giveUpConfirm: 'Ja, ik geef op',
    mayImprove:
      'Met minder zetten kun je je resultaat nog verbeteren, totdat je de partij van een ander bekijkt.',
    final: 'Je resultaat staat vast, want je hebt een andere partij bekeken.',
    again: 'Speel het nog eens',
    leave: 'De uitdaging verlaten',
    leaveWarning: 'Je verdwijnt voor iedereen uit de stand. Je eigen partijen blijven bewaard.',
    leaveConfirm: 'Ja, verwijder mijn deelname',
    gaveUp: 'Je hebt opgegeven, dus een latere overwinning telt hier niet meer.',
  },
  table: {
    title: 'De stand',
    player: 'Speler',
    moves: 'Zetten',
    time: 'Tijd',
    tries: 'Pogingen',
    par: 'Par',
    parIs: 'de kortste oplossing die we kennen',
    you: 'jij',
    maker: 'uitdager',
    knewDeal: 'had dit spel al eens gewonnen',
    states: { playing: 'Nog bezig', 'gave-up': 'Opgegeven' },
    helped: 'Met hulp',
    notWon: 'Niet gewonnen',
    untimed: 'Niet geklokt',
    watch: 'Bekijken',
    pick: (name) => `Vergelijk de partij van ${name}`,
    compare: 'Bekijk er twee naast elkaar',
    compareHelp: 'Vink twee partijen in de tabel aan.',
    locked: 'Zodra je hebt gewonnen of opgegeven, kun je de partijen van de anderen bekijken.',
  },
  rematch: {
    ask: 'Revanche',
    help: 'Een nieuw spel van dezelfde soort. De anderen zien het hier zodra je het hebt gewonnen.',
    from: (name, deal) => `Revanche van ${name}: ${names.deal(deal)}`,
  },
  trust:
    'We spelen elke overwinning na, dus elke oplossing klopt. Of iemand elders een oplosser gebruikte, kunnen we niet zien: dit is een spel onder vrienden, en er is geen openbare ranglijst.',
  manage: {
    title: 'Een deelnemer of de uitdaging verwijderen',
    help: 'Dit kun je niet ongedaan maken. Iedereen houdt zijn eigen partijen.',
    removeEntry: (name) => `Verwijder ${name}`,
    remove: 'Verwijder de hele uitdaging',
  },
  done: { named: 'Je naam is opgeslagen.', 'entry-removed': 'Die deelnemer is verwijderd.' },
  playAnyway: 'Speel dit spel voor jezelf',
  again: 'Probeer het opnieuw',
  backToGame: 'Terug naar je partij',
  notMade: 'Er is geen uitdaging gemaakt',
  removed: {
    title: 'Uitdaging verwijderd',
    text: 'De link werkt niet meer. Je eigen partijen blijven bewaard.',
  },
  unknown: {
    title: 'Deze uitdaging bestaat niet',
    text: 'Misschien heeft de maker haar verwijderd, of is de link onvolledig. Vraag de link opnieuw.',
  },
  howTo:
    'Win een spel en kies dan ‘Daag een vriend uit’. Je krijgt een link om te versturen, die geen enkele zet verklapt.',
  problems: {
    full: (limit) => `Deze uitdaging is vol: er is plaats voor ${number(limit)} spelers.`,
    'name-too-long': (limit) => `Een naam mag hoogstens ${limit} tekens hebben. Maak hem wat korter.`,
    'too-many': (limit) =>
      `Je kunt hoogstens ${number(limit)} uitdagingen per uur maken. Je overwinning blijft bewaard: probeer het later opnieuw.`,
    'too-many-here':
      'Er zijn dit uur te veel uitdagingen vanaf jouw netwerk gemaakt. Je overwinning blijft bewaard: probeer het later opnieuw.',
    rationed:
      'Er zijn dit uur te veel nieuwe spelers vanaf jouw netwerk begonnen. Probeer het later opnieuw.',
    'not-won':
      'Een uitdaging begint met een genummerd spel dat je zelf hebt gewonnen, en deze partij staat niet zo op jouw naam.',
    'not-yours':
      'Je kunt alleen je eigen deelname verwijderen, of die van een ander in je eigen uitdaging. Misschien is ze al weg.',
    'not-joined': 'Deze browser doet niet mee aan de uitdaging. Om mee te doen zijn cookies nodig.',
    'too-large': 'Dat formulier was te groot, dus er is niets veranderd. Kies een kortere naam.',
    'no-action': 'In dat verzoek stond niet wat er moest gebeuren, dus er is niets veranderd.',
    unavailable:
      'Uitdagingen zijn nu even niet bereikbaar. Er gaat niets verloren: probeer het over een minuut opnieuw.',
  },
};
