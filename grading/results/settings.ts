export const SETTINGS_FILE = 'war.settings.json';

/** `settings-schema.ts` says what each key means. */
export interface Settings {
  dropParts: string[];
  seed?: number;
  limitScale: number;
  showHidden: 'after_published' | 'after_due_date' | 'hidden' | 'visible';
  showMissedMistakes: boolean;
  copiedTestsCount: boolean;
  gradeColumn?: string;
  repairKeeps: number;
  points?: Record<string, number>;
  dropTests?: string[];
  creditTests?: string[];
  handMarked?: Record<string, number>;
  /** Once loaded, `text` is an absolute path. */
  course?: { title?: string; due?: string; text?: string };
  /** The assignment gives these their meaning. */
  rules?: object;
  pastRules?: object[];
}

export const DEFAULT_SETTINGS: Settings = {
  dropParts: [],
  limitScale: 1,
  showHidden: 'after_published',
  showMissedMistakes: true,
  copiedTestsCount: true,
  repairKeeps: 0.7,
};
