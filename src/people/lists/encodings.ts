/** What the page tells apart. The build keeps the detector's models of these alone. */
export const ENCODINGS = {
  ofLists: ['utf-8', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp1254'],
  ofZips: ['gb18030', 'cp437', 'cp857'],
};
