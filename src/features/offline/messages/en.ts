export const offline = {
  title: 'No connection',
  text: 'This page needs the server, which cannot be reached just now.',
  canDo:
    'You can still play any deal. Your games are kept on this device, and join your record when the connection is back.',
  retry: 'Try again',
  copyNote: 'The server cannot be reached. This is an earlier copy of the page, without your own results.',
};

declare global {
  interface Messages {
    readonly offline: typeof offline;
  }
}
