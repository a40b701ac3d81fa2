import type { VNode } from 'preact';
import type { Pictures } from '../../../people/view/face-image.tsx';
import { Portrait } from '../../../people/view/portrait.tsx';
import type { Member } from '../play/cast.ts';
import './names.css';

type Props = {
  pictures: Pictures;
  people: { person: Member; remarks: (string | false | undefined)[] }[];
};

/** Portraits, each with a name and a few words beneath it. */
export function People({ pictures, people }: Props): VNode {
  return (
    <ul class="plain-list people">
      {people.map(({ person, remarks }, place) => (
        <li key={person.id}>
          <Portrait place={place} source={pictures.source(person.id)} />
          <bdi>{person.name}</bdi>{' '}
          {remarks.map(
            (remark, index) =>
              remark && (
                <span key={index} class="note">
                  {remark}{' '}
                </span>
              ),
          )}
        </li>
      ))}
    </ul>
  );
}
