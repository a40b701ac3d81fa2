import { Maximize2, Minimize2, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import type { Sheet } from '../draft/draft.ts';
import type { Box } from '../import/boxes.ts';
import { t } from '../messages/index.ts';
import { GROWTH } from './box-frame.tsx';
import { scaled } from './geometry.ts';

const CLOSEST = 8;

type Props = {
  sheet: Sheet;
  /** The box that the buttons make smaller and larger. */
  selected: Box | undefined;
  onChange(box: Box): void;
  /** A tap beside the boxes, in shares of the sheet. */
  onTap(x: number, y: number): void;
  tools?: ComponentChildren;
  /** The boxes. */
  children: ComponentChildren;
};

/** Near enough for a box to take a quarter of the view. */
function zoomFor(box: Box | undefined): number {
  return [1, 2, 4].find((zoom) => !box || zoom * Math.max(box.width, box.height) >= 0.25) ?? CLOSEST;
}

export function SheetView({ sheet, selected, onChange, onTap, tools, children }: Props): VNode {
  const [zoom, setZoom] = useState(zoomFor(selected));
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (zoom > 1)
      pane.current
        ?.querySelector('[aria-current=true]')
        ?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [zoom]);
  const resize = (factor: number) => () => selected && onChange(scaled(selected, factor));
  return (
    <>
      <div class="row sheet-tools">
        {tools}
        <IconButton label={t().smaller} Icon={Minimize2} disabled={!selected} onClick={resize(1 / GROWTH)} />
        <IconButton label={t().larger} Icon={Maximize2} disabled={!selected} onClick={resize(GROWTH)} />
        <IconButton
          label={t().zoomOut}
          Icon={ZoomOut}
          disabled={zoom === 1}
          onClick={() => setZoom(zoom / 2)}
        />
        <IconButton
          label={t().zoomIn}
          Icon={ZoomIn}
          disabled={zoom === CLOSEST}
          onClick={() => setZoom(zoom * 2)}
        />
      </div>
      <div class="sheet-pane" tabIndex={zoom > 1 ? 0 : undefined} ref={pane}>
        <div
          class={`sheet-picture ${sheet.isGrid ? '' : 'group'}`}
          style={{ '--zoom': zoom, '--ratio': sheet.width / sheet.height }}
        >
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons above it do the same. */}
          <img
            src={sheet.address}
            alt={sheet.title}
            draggable={false}
            onClick={({ clientX, clientY, currentTarget }) => {
              const { x, y, width, height } = currentTarget.getBoundingClientRect();
              onTap((clientX - x) / width, (clientY - y) / height);
            }}
          />
          {children}
        </div>
      </div>
    </>
  );
}
