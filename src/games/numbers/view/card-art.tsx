import type { VNode } from 'preact';
import { TileFace } from './board/tiles.tsx';
import './card-art.css';

/** A small solved deal, for Home. */
export function CardArt(): VNode {
  const tile = (value: number): VNode => (
    <div class="piece">
      <TileFace value={value} echo />
    </div>
  );
  return (
    <div class="numbers-art">
      {tile(25)}×{tile(4)}+{tile(7)}=<b>107</b>
    </div>
  );
}
