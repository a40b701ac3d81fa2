import type { VNode } from 'preact';

type Props = {
  label: string;
  accept?: string;
  take: 'file' | 'files' | 'folder';
  onFiles(files: File[]): void;
};

export function FileButton({ label, accept, take, onFiles }: Props): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="for-readers"
        accept={accept}
        multiple={take !== 'file'}
        {...(take === 'folder' && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Emptied, so that choosing the same file again is a change too.
          currentTarget.value = '';
          if (files.length > 0 || take === 'folder') onFiles(files);
        }}
      />
    </label>
  );
}
