import type { VNode } from 'preact';

const SUM = /([(\d][\d.,()]*(?: [+−×÷=] \(*\d[\d()]*(?:[.,]\d+)?)+[.,;，。]?)/;

/** Words with sums in them. A line never breaks within one. */
export function Sums({ text = '' }: { text: string | undefined }): VNode {
  return (
    <>
      {text.split(SUM).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class="sum">
            {part}
          </span>
        ),
      )}
    </>
  );
}
