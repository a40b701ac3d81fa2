export const MEGABYTE = 2 ** 20;
/** Of a PDF or a zip. */
export const FILE_LIMITS = { megabytes: 200, pages: 100, unpackedMegabytes: 500 };
