/** A fault in what the user gave. It is reported on one line, with exit status 2. */
export class BadInput extends Error {}
