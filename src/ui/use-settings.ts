import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Settings } from '../storage/settings.ts';

/** Those of the player in this tab. The app provides them to every screen. */
export const PlayerSettings = createContext<Settings | undefined>(undefined);

export const useSettings = (): Settings => useContext(PlayerSettings) as Settings;
