import { translated } from '../../i18n/locale.ts';
import { en } from './en.ts';
import { tr } from './tr.ts';
import { zh } from './zh.ts';

export const t = translated({ en, tr, zh });
