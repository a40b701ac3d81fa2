/** Those with a photo in `fixtures/below.pdf` and `fixtures/sheet.png`, in reading order. */
export const EIGHT = [
  'Nora Hale',
  'Owen Webb',
  'Marcus Boyd Jr.',
  'Defne Aksoy',
  'Adaeze Josephine Okafor-Lindqvist',
  'Emir Can Tunç',
  'Rosa O’Neil',
  'Linh Nguyễn',
];
