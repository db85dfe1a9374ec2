import { names } from '../../../ui/game-messages/nl.ts';

export const coach: Messages['coach'] = {
  title: 'Vraag het de oplosser',
  hint: 'Hint',
  check: 'Kan ik nog winnen?',
  checkBriefly: 'Haalbaar?',
  review: 'Waar ging het mis?',
  hintCard: (card) => `Hint: speel ${names.card(card)}.`,
  whereTo: 'Waarheen?',
  hintMove: (move) => `Hint: ${move}`,
  winsIn: (moves) => `Zo win je in ${names.moves(moves)}.`,
  verdicts: {
    winnable: 'Ja, dit spel is nog te winnen.',
    unwinnable: 'Vanaf hier is dit spel niet te winnen. De oplosser heeft alles geprobeerd.',
    unknown: 'De oplosser weet het niet: hij vond geen oplossing, en ook geen bewijs dat die er niet is.',
  },
  liveVerdicts: {
    winnable: 'Je kunt nog winnen.',
    unwinnable: 'Niet te winnen.',
    unknown: 'Moeilijk te zeggen.',
  },
  liveBusy: 'De oplosser heeft het druk.',
  lookHarder: 'Zoek verder',
  circling: 'Met de zetten die over zijn, draai je in een kringetje rond.',
  noPool:
    'Voor deze instelling is er geen voorraad winbare spellen, dus misschien is dit spel niet te winnen.',
  alreadyWon: 'Dit spel is al gewonnen.',
  againstPar: (moves, par) =>
    `Par is ${par} en jij deed het in ${moves}: ${
      moves === par
        ? 'even kort als de beste oplossing die we kennen'
        : moves > par
          ? `${moves - par} boven par`
          : `${par - moves} onder par, korter dan elke oplossing die we kenden`
    }.`,
  findPar: 'Vergelijk met par',
  watchPar: 'Bekijk par',
  reviewed: {
    title: 'De laatste stelling die zeker te winnen was',
    notLost: 'Er is niets misgegaan: dit spel is nog te winnen.',
    lostFromStart: 'Het ligt niet aan je zetten: dit spel was vanaf het begin niet te winnen.',
    lostAt: (move) => `Bij zet ${move} ging het mis.`,
    lostBetween: (first, last) =>
      `Het ging mis bij een van de zetten ${first} tot en met ${last}. De oplosser weet niet bij welke.`,
    lostBy: (move) =>
      `Na zet ${move} was het spel verloren. De oplosser weet niet of het daarvoor te winnen was.`,
    undecidedFrom: (move) =>
      `Vóór zet ${move} was het spel te winnen. De oplosser weet niet of dat nog zo is.`,
    played: (move) => `Jouw zet ${move}`,
    better: 'Hiermee win je nog',
    goBack: 'Ga daarheen terug',
    close: 'Sluit de analyse',
  },
  watch: {
    title: 'Bekijk een oplossing',
    description: (game) => `Een oplossing van ${game}, zet voor zet. Neem het over wanneer je wilt.`,
    fromHere: 'Vanaf hier',
    fromDeal: 'Vanaf het begin',
    progress: (move, total) => `Zet ${move} van ${total}`,
    partOfRun: (step, steps) => `Stap ${step} van ${steps}:`,
    first: 'Begin',
    back: 'Terug',
    play: 'Afspelen',
    pause: 'Pauze',
    next: 'Verder',
    last: 'Einde',
    takeOver: 'Overnemen',
    cardByCard: 'Reeksen kaart voor kaart',
    atStart: 'De kaarten zoals ze gedeeld zijn.',
    allHome: 'Alle 52 kaarten liggen op de basisstapels.',
    solve: 'Zoek een oplossing',
    offline: 'Geen verbinding met de server. Probeer het zo nog eens.',
    notation: 'In standaardnotatie',
    notationHelp: 'Vanaf het begin. Kaarten die vanzelf naar de basisstapels gaan, staan er niet in.',
  },
  liveOffline: 'Geen verbinding, dus geen antwoord.',
};
