export const compare: Messages['compare'] = {
  title: 'De partijen van een uitdaging',
  back: 'Terug naar de uitdaging',
  you: 'Jij',
  unnamed: 'Een speler',
  home: 'Weggespeeld: {cards} van de 52.',
  watch: 'Speel deze partij af',
  problems: {
    unknown:
      'Deze uitdaging bestaat niet. Misschien is de link afgebroken, of heeft de maker haar verwijderd.',
    unavailable: 'De resultaten zijn nu niet bereikbaar. Probeer het over een minuut opnieuw.',
    'not-finished': 'Je kunt de anderen bekijken zodra je hebt gewonnen of opgegeven.',
    'no-games': 'Kies één of twee gewonnen partijen.',
    'too-many': 'Er passen twee partijen naast elkaar. Kies er één of twee.',
  },
};
