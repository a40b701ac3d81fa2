export const MOST_PAGES = 100;
