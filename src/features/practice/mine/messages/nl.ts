import { FORMATS } from '../../../../ui/format.ts';

const { number, plural } = FORMATS.nl;

export const mine: Messages['mine'] = {
  title: 'Mijn fouten',
  intro:
    'Elke zet waarmee je een partij verloor, wordt een puzzel. Die komt na één, drie en zeven dagen terug.',
  due: (count) => plural(count, { one: '# fout om te oefenen', other: '# fouten om te oefenen' }),
  none: 'Er is nu niets te oefenen.',
  later: (count, date) =>
    `Later ${plural(count, { one: 'komt er #', other: 'komen er #' })} terug, de eerste op ${date}.`,
  learnt: (count) => `Geleerd: ${number(count)}.`,
  start: 'Oefenen',
  find: 'Doorzoek mijn laatste partijen',
  findHelp: (games) =>
    `Dat bekijkt de laatste ${games} partijen die je opgaf, en telt niet als hulp. Een verliezende zet die je terugnam, wordt bewaard als je hem analyseert.`,
  progress: (done, total) => `${done} van ${total} partijen doorzocht.`,
  goOn: 'Zoek verder',
  found: (count) =>
    count === 0
      ? 'Er is geen nieuwe fout gevonden.'
      : plural(count, { one: 'Er is # nieuwe fout gevonden.', other: 'Er zijn # nieuwe fouten gevonden.' }),
  task: 'Vind een zet die de winst vasthoudt.',
  source: (game, move) => `Je partij van ${game}, zet ${move}`,
  comesBack: (days) => `Over ${plural(days, { one: '# dag', other: '# dagen' })} komt hij terug.`,
  isLearnt: 'Je hebt hem elke keer opgelost, dus hij komt niet meer terug.',
  notKept: 'Je resultaten zijn niet bereikbaar, dus deze komt nog terug.',
  undecided: 'Moeilijk te zeggen.',
  undecidedHelp:
    'De oplosser vond na die zet geen winst, en ook geen bewijs dat die er niet is. Probeer een andere.',
  next: 'Volgende fout',
  all: 'Fouten',
  trend: {
    title: 'Word je beter?',
    months: 'Zetten boven par in je overwinningen zonder hulp, per maand',
    commonest: (kind, count, total) => `Je meest gemaakte fout is ${kind}: ${count} van de ${total}.`,
  },
};
