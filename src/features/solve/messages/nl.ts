import type { Messages } from '../../../server/messages.ts';
import { names } from '../../../ui/game-messages/nl.ts';
import { reading } from '../reading-messages/nl.ts';

export const solve: Messages['solve'] = {
  description:
    'Plak een bord uit een ander programma, of typ er een over van echte kaarten. Kijk of het te winnen is, bekijk de oplossing of speel het hier.',
  automatic: 'Automatisch',
  tooLarge: (kilobytes) =>
    `Dat is meer dan de ${kilobytes} kB die je in één keer kunt sturen. Een bord is een korte tekst, geen foto; stuur van fc-solve alleen de zetten (-m -snx). Met de terugknop van je browser krijg je je invoer terug.`,
  verdicts: {
    winnable: {
      title: 'Dit is te winnen.',
      reason: 'Er is een oplossing gevonden en zet voor zet nagespeeld.',
    },
    unwinnable: {
      title: 'Dit is niet te winnen.',
      reason: 'Dat is bewezen: geen enkele bereikbare stelling wint.',
    },
    unknown: {
      title: 'We weten het niet.',
      reason: 'Het zoeken is gestopt zonder winst, en zonder bewijs dat die er niet is.',
    },
  },
  wonIn: (moves) =>
    moves === 0
      ? 'Alle kaarten kunnen zo naar de basisstapels.'
      : `De oplosser wint in ${names.moves(moves)}.`,
  watchSolution: 'Bekijk een oplossing',
  board: {
    title: 'Een bord',
    label: 'De kaarten',
    help: 'Eén kolom per regel, met de diepste kaart voorop, of rij voor rij zoals op tafel. Schrijf 6H, 10♠ of hartenvrouw. Is het spel al bezig, voeg dan een regel toe als ‘Vrije cellen: 9H 8S’.',
    file: 'Of een tekstbestand, in plaats van het vak',
    solve: 'Los het op',
    read: 'Alleen tonen',
    play: 'Speel het',
    notation: 'De oplossing, in standaardnotatie',
    howRead: 'Zo is het gelezen',
    recognised: (deal) => `Dit zijn de kaarten van ${names.deal(deal)}.`,
    notRecognised: 'Geen van de eerste miljoen spellen begint zo, dus dit bord krijgt een eigen link.',
    readAs: { rows: 'Lees het als rijen', columns: 'Lees het als kolommen' },
  },
  solution: {
    title: 'Een oplossing bekijken',
    label: 'De zetten',
    help: 'Standaardnotatie zegt waarvandaan en waarheen: kolommen 1 tot en met 8, cellen a tot en met d, en h voor de basisstapels. Je kunt ook de zetten plakken zoals fc-solve ze geeft.',
    dealOrBoard: 'Spelnummer, of leeg voor je eigen bord',
    watch: 'Bekijk de zetten',
    watchLegal: 'Bekijk de zetten zover ze kloppen',
    problems: {
      'which-deal': 'Bij welk spel horen deze zetten? Geef het nummer, of laat eerst het bord lezen.',
      'no-moves-printed':
        'In deze uitvoer van fc-solve staan stellingen, maar geen zetten. Start het opnieuw met -m -snx.',
      'not-solved': 'Volgens deze uitvoer vond fc-solve geen oplossing, dus er valt niets te bekijken.',
    },
  },
  deal: {
    description: (title) =>
      `${title}: de kaarten, of het te winnen is, de par en het kleinste aantal cellen.`,
    play: 'Speel dit spel',
    notSurveyed:
      'Dit spel valt buiten ons onderzoek. De oplosser kan het nu uitzoeken, meestal binnen een paar seconden.',
    workOut: 'Zoek het uit',
    findFewest: 'Zoek het minimum aan cellen',
    par: 'Par',
    parHelp: (cells) => `De kortste winst die we kennen, met ${names.cells(cells)}.`,
    difficulty: 'Moeilijkheid',
    difficultyHelp: 'Hoe meer cellen een spel vraagt, hoe moeilijker het is.',
    fewestCells: 'Minimum aan cellen',
    fewestProved: 'Het is bewezen dat het met minder niet kan.',
    fewestOpen: 'Of het met één cel minder kan, is onbeslist.',
    needsNoCells: 'Een zeldzaam spel: aan de kolommen heb je genoeg.',
    tryFewer: 'Probeer het met minder cellen',
    tryOther: 'Probeer het met een ander aantal cellen',
    withCells: { winnable: 'te winnen', unwinnable: 'onmogelijk', unknown: 'onbekend' },
    another: 'Een ander spel',
    lookUp: 'Zoek op',
    inGame: (game) => `Deze kaarten in ${game}`,
    aboutNumbers: 'Zo werken spelnummers',
    famous: {
      1: 'Het eerste van de 32.000 spellen uit Windows, en een goede proef of een ander programma net zo schudt als dit.',
      982: 'Met twee cellen is dit voor een oplosser een van de lastigste van de eerste 32.000 spellen.',
      1941: 'Een valkuil voor wie haast heeft: speel je elke kaart weg zodra het kan, dan is dit spel niet te winnen.',
      11982:
        'Het enige van de oorspronkelijke 32.000 spellen dat niet te winnen is. In 1995 hadden de vrijwilligers van het Internet FreeCell Project alle andere gewonnen. Met een vijfde cel lukt het wel.',
      98714: 'Net als spel 1941 gaat dit spel verloren als je elke kaart wegspeelt zodra het kan.',
      254076: 'Freecell Solver noemde dit spel ooit ten onrechte onmogelijk.',
    },
    stacked:
      'Windows verstopte twee spellen achter een negatief nummer. Ze zijn niet geschud, maar zo gelegd dat je ze niet kunt winnen.',
    oneOfEight: 'Een van de acht spellen uit het eerste miljoen die met vier cellen niet te winnen zijn.',
  },
  share: {
    title: 'Delen',
    pageTitle: (game) => `Deel ${game}`,
    deal: 'Dit spel, vanaf het begin',
    board: 'Dit bord, vanaf het begin',
    more: 'Deel deze stelling, of het bord als tekst',
    position: (moves) => `Deze stelling, na ${names.moves(moves)}`,
    text: 'Het bord als tekst',
    command: 'Sla het op als bestand, dan kan fc-solve het lezen:',
    damaged: 'De zetten in deze link zijn afgebroken of veranderd. Dit is het spel zover ze kloppen.',
    copy: 'Kopieer',
    copied: 'Gekopieerd',
  },
  reading,
};
