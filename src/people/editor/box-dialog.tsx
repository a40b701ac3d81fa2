import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { DialogButton } from '../../ui/widgets/dialog-button.tsx';
import type { Sheet } from '../draft/draft.ts';
import type { Box } from '../import/boxes.ts';
import { t } from '../messages/index.ts';
import { BoxFrame } from './box-frame.tsx';
import { around } from './geometry.ts';
import { SheetView } from './sheet-view.tsx';

type Props = {
  label: string;
  note?: string;
  class?: string;
  load(): Promise<Sheet>;
  first(sheet: Sheet): Box;
  /** Gives a box that the player has changed the shape that it must have. */
  shape?(sheet: Sheet, box: Box): Box;
  onDone(sheet: Sheet, box: Box): void;
};

/** Opens a dialog in which one box is placed on a picture. */
export function BoxButton(props: Props): VNode {
  return <DialogButton label={props.label}>{(close) => <BoxDialog {...props} close={close} />}</DialogButton>;
}

function BoxDialog(props: Props & { close(): void }): VNode {
  const sheet = useLoaded(props.load, []);
  return (
    <Dialog title={props.label} onClose={props.close}>
      {sheet && <Placing {...props} sheet={sheet} />}
    </Dialog>
  );
}

function Placing({ sheet, ...props }: Props & { sheet: Sheet; close(): void }): VNode {
  const [box, setBox] = useState(props.first(sheet));
  const change = (changed: Box): void => setBox(props.shape?.(sheet, changed) ?? changed);
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => view.current?.querySelector<HTMLElement>('.box')?.focus(), []);
  const finish = (): void => {
    props.close();
    props.onDone(sheet, box);
  };
  return (
    <div class={`stack ${props.class ?? ''}`} ref={view}>
      {props.note && <p class="note">{props.note}</p>}
      <SheetView sheet={sheet} selected={box} onChange={change} onTap={(x, y) => change(around(x, y, box))}>
        <BoxFrame box={box} label={t().selection} isSelected onChange={change} />
      </SheetView>
      <p class="note box-keys">{t().boxKeys}</p>
      <div class="action-bar">
        <Button look="primary" label={props.label} onClick={finish} />
      </div>
    </div>
  );
}
