import type { VNode } from 'preact';
import { FaceImage, picturesOf } from '../../../people/view/face-image.tsx';

export function Art(): VNode {
  const pictures = picturesOf('all', []);
  return (
    <div class="recall-art">
      {['1f60e', '1f62e', '1f60d'].map((id) => (
        <div key={id} class="card">
          <FaceImage pictures={pictures} id={id} decorative />
        </div>
      ))}
      <b class="card">?</b>
    </div>
  );
}

export function DailySign(): VNode {
  return <FaceImage pictures={picturesOf('all', [])} id="1f60e" decorative />;
}
