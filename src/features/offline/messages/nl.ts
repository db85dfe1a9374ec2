export const offline: Messages['offline'] = {
  title: 'Geen verbinding',
  text: 'Voor deze pagina is de server nodig, en die is nu niet bereikbaar.',
  canDo:
    'Je kunt nog steeds elk spel spelen. Je partijen blijven op dit apparaat en komen bij je resultaten zodra er weer verbinding is.',
  retry: 'Opnieuw proberen',
  copyNote:
    'De server is niet bereikbaar. Dit is een eerdere kopie van de pagina, zonder je eigen resultaten.',
};
