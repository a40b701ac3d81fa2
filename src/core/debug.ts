type Globals = { APP_DEBUG?: unknown; process?: { env: Record<string, string | undefined> } };

/** The switches are read at every call, so that they can be set at any moment. */
export function debugLog(event: string, details: unknown): void {
  const { APP_DEBUG, process } = globalThis as Globals;
  const line = (): string => `[zihin] ${event} ${JSON.stringify(details)}`;
  // Under Node, standard output belongs to the game.
  if (process?.env.DEBUG === '1' || process?.env.NODE_ENV === 'development') console.error(line());
  else if (APP_DEBUG === true) console.log(line());
}
