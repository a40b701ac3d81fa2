/** An SVG document as the address of an image, in which it can neither run code nor reach the network. */
export function svgSource(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
