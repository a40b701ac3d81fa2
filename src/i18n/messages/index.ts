import { translated } from '../locale.ts';
import type { en } from './en.ts';

export const common = translated<typeof en>(import.meta.glob(['./*.ts', '!./index.ts'], { eager: true }));
