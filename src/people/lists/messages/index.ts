import { translated } from '../../../i18n/locale.ts';
import type { en } from './en.ts';

export const t = translated<typeof en>(import.meta.glob(['./*.ts', '!./index.ts'], { eager: true }));
