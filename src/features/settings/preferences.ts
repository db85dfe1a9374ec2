/** Each preference and its values, the default first. The names are also the fields of the settings form. */
export const PREFERENCE_CHOICES = {
  autoplay: ['safe', 'full', 'off'],
  tap: ['select', 'move'],
  deck: ['two', 'four'],
  print: ['usual', 'large'],
  hand: ['right', 'left'],
  cells: ['top', 'bottom'],
  theme: ['auto', 'light', 'dark'],
  clock: ['off', 'on'],
  sound: ['off', 'on'],
  par: ['on', 'off'],
  shortcuts: ['on', 'off'],
  verdict: ['off', 'on'],
  strict: ['off', 'on'],
  level: ['any', 'easy', 'medium', 'hard', 'expert'],
} as const;

export type PreferenceName = keyof typeof PREFERENCE_CHOICES;

export type Preferences = { readonly [Name in PreferenceName]: (typeof PREFERENCE_CHOICES)[Name][number] };

export interface WithPreferences {
  readonly preferences: Preferences;
}

export const PREFERENCE_NAMES = Object.keys(PREFERENCE_CHOICES) as PreferenceName[];

/** These do nothing without JavaScript, and the form says so. */
export const NEED_SCRIPT: readonly PreferenceName[] = ['tap', 'clock', 'sound', 'shortcuts', 'verdict'];

export const PREFERENCES_COOKIE = 'settings';

/** Takes each preference from `chosen` if that gives one of its values, and otherwise from `fallback`. */
export function choosePreferences(
  chosen: (name: PreferenceName) => unknown,
  fallback?: Preferences,
): Preferences {
  const entries = PREFERENCE_NAMES.map((name) => {
    const choices: readonly string[] = PREFERENCE_CHOICES[name];
    return [name, choices.find((choice) => choice === chosen(name)) ?? fallback?.[name] ?? choices[0]];
  });
  return Object.fromEntries(entries) as Preferences;
}

/** The cookie is `name-value` pairs joined by dots. Unknown names and values are ignored, so it can grow. */
export function parsePreferences(cookie = ''): Preferences {
  const stored = new Map(cookie.split('.').map((pair) => pair.split('-') as [string, string]));
  return choosePreferences((name) => stored.get(name));
}

export const preferencesCookie = (preferences: Preferences): string =>
  PREFERENCE_NAMES.map((name) => `${name}-${preferences[name]}`).join('.');
