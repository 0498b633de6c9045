import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { KeptPostcard } from '../../../app/ride/postcards';
import { formatRoute } from '../../../app/route';
import * as t from '../../../locales/passport';
import { Button } from '../../components/Action';
import { dateOf, placeOf, viewOf } from '../ride/postcard';

/** Each takes a few milliseconds to compose. */
const AT_FIRST = 6;
const MORE = 24;

function PostcardLink({ postcard }: { postcard: KeptPostcard }): VNode {
  const view = useMemo(() => viewOf(postcard), [postcard]);
  const name = t.postcard({ place: placeOf(postcard), date: dateOf(postcard) });
  return (
    <a class="poster" href={formatRoute({ screen: 'postcard', id: postcard.play })} aria-label={name}>
      <img src={view} alt="" loading="lazy" />
    </a>
  );
}

export function Postcards({ postcards }: { postcards: readonly KeptPostcard[] }): VNode {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <h2>{t.postcards({ count: postcards.length })}</h2>
      {postcards.length === 0 ? (
        <p class="dim">{t.noPostcards()}</p>
      ) : (
        <div class="poster-grid">
          {postcards.slice(0, shown).map((postcard) => (
            <PostcardLink key={postcard.play} postcard={postcard} />
          ))}
        </div>
      )}
      {postcards.length > shown && <Button label={t.olderPostcards()} act={() => setShown(shown + MORE)} />}
    </>
  );
}
