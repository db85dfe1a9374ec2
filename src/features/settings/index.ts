export { savePreferences } from './handle-settings.ts';
export { PREFERENCE_CHOICES, choosePreferences, type WithPreferences } from './preferences.ts';
