import type { Language } from '../text/language.ts';
import type { Host } from './host.ts';

/** What every command is given. */
export interface Context extends Host {
  readonly language: Language;
}
