import { names } from '../../../ui/game-messages/nl.ts';

export const play: Messages['play'] = {
  description: (title) =>
    `Speel ${title}. Gratis, zonder reclame of account: onbeperkt terugnemen, hints, en een oplosser die laat zien waar je verloor.`,
  welcome: 'Nog nooit gespeeld?',
  learn: 'Leer het in vijf minuten',
  challenge: {
    make: 'Daag een vriend uit',
    see: 'Bekijk de uitdaging',
    own: 'Jouw uitdaging',
    rematch: 'Revanche',
    toBeat: (moves) => `Uitdaging: versla ${moves}`,
  },
  practise: 'Oefen op je fouten',
  nextDeal: 'Volgend nummer',
  seeDay: 'Vergelijk en deel',
  notable: {
    perfect: 'Een perfecte partij: korter kan niet.',
    underPar: 'Korter dan elke oplossing die we kennen.',
    bestTime: 'Je snelste overwinning.',
    bestStreak: (wins) => `${wins} op rij, je beste reeks.`,
  },
  unwinnable: 'Dit spel is niet te winnen. Het is een van de beroemde uitzonderingen.',
  shared: {
    par: (moves) => `Par is ${moves}.`,
    replay: 'Bekijk de partij',
    tryDeal: 'Probeer dit spel',
    tryBoard: 'Probeer dit bord',
  },
  options: {
    level: 'Of een nieuw spel dat te winnen is. Nieuwe spellen houden dit niveau.',
    typeMoves: 'Zetten typen',
    typedHelp:
      'Eerst vanwaar, dan waarheen: kolom 1 tot en met 8, de letter van een cel, h voor de basisstapels.',
    playTyped: 'Speel ze',
    aboutDeal: 'Over dit spel',
  },
  share: {
    title: 'Delen',
    pageTitle: (game) => `Deel ${game}`,
    deal: 'Dit spel, vanaf het begin',
    board: 'Dit bord, vanaf het begin',
    position: (moves) => `Deze stelling, na ${names.moves(moves)}`,
    text: 'Het bord als tekst',
    command: 'Sla het op als bestand, dan kan fc-solve het lezen:',
    damaged: 'De zetten in deze link zijn afgebroken of veranderd. Dit is het spel zover ze kloppen.',
  },
};

export const playing: Messages['playing'] = {
  goOn: 'Verder vanaf zet {move}',
  sharedTitle: 'Een gedeelde partij',
  offline:
    'Geen verbinding. Speel gerust door: je zetten blijven bewaard en worden verstuurd zodra het weer kan.',
  serverError:
    'De server gaf een fout ({status}). Speel gerust door: je zetten blijven bewaard en worden later opnieuw verstuurd.',
  needsServer: 'Daar is de server voor nodig, en er is nu geen verbinding.',
  askFailed: 'De server gaf een fout ({status}), dus er is geen antwoord. Je spel is niet veranderd.',
  overruled: 'De server keurde de laatste zetten af. Het bord staat weer op de laatste geldige stelling.',
  liveOffline: 'Geen verbinding, dus geen antwoord.',
};
