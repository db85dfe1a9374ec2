export { savePreferences } from './handle-settings.ts';
export { PREFERENCE_CHOICES, choosePreferences, type Preferring } from './preferences.ts';
