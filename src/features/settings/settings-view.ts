import { settingsPath } from '../../formats/paths.ts';
import { explain } from '../../ui/explain.ts';
import type { SettingsReply } from './handle-settings.ts';
import {
  NEED_SCRIPT,
  PREFERENCE_CHOICES,
  PREFERENCE_NAMES,
  type PreferenceName,
  type Preferences,
} from './preferences.ts';

interface SettingView {
  readonly name: PreferenceName;
  readonly title: string;
  readonly help: string;
  readonly needsScript: boolean;
  readonly choices: readonly { value: string; label: string | undefined; isChosen: boolean }[];
}

export interface SettingsView {
  readonly action: string;
  readonly problem: string | undefined;
  readonly settings: readonly SettingView[];
}

function settingView(t: Messages, name: PreferenceName, chosen: string): SettingView {
  const { title, help, choices } = t.settings.preferences[name];
  const labels: Record<string, string> = choices;
  return {
    name,
    title,
    help,
    needsScript: NEED_SCRIPT.includes(name),
    choices: PREFERENCE_CHOICES[name].map((value) => ({
      value,
      label: labels[value],
      isChosen: value === chosen,
    })),
  };
}

export const settingsView = (
  t: Messages,
  preferences: Preferences,
  { back, error }: SettingsReply,
): SettingsView => ({
  action: settingsPath(back),
  problem: error && explain(t.errors, error),
  settings: PREFERENCE_NAMES.map((name) => settingView(t, name, preferences[name])),
});
