import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { changesNothing, type Merge, planMerge } from '../../../core/exchange/merge';
import type { MergeDecision } from '../../../core/exchange/merge-plays';
import { counted } from '../../../text/format';
import { ActionButton } from '../../components/Action';
import { Switch } from '../../components/forms/Fields';
import { ICONS } from '../../components/Icon';
import { Sheet } from '../../components/Sheet';
import type { ImportCandidate } from '../../../app/backup';

const MOST_FAULTS_LISTED = 5;

export function sayMerge({ newPlayers, plays, duels, photos }: Merge): string {
  const count = (kind: MergeDecision['kind']): number => plays.filter((decision) => decision.kind === kind).length;
  const parts: [number, string, string?][] = [
    [newPlayers.length, 'player'],
    [count('new'), 'game'],
    [count('newer'), 'game brought up to date', 'games brought up to date'],
    [count('fork'), 'copy of a game that went a different way', 'copies of games that went different ways'],
    [duels.length, 'challenge result'],
    [photos.length, 'photo'],
  ];
  return (
    parts
      .filter(([number]) => number > 0)
      .map((part) => counted(...part))
      .join(', ') || 'names and settings'
  );
}

function Damage({ faults }: { faults: readonly string[] }): VNode {
  return (
    <div role="alert" class="problem">
      <p>{counted(faults.length, 'damaged record')} will be left out.</p>
      {faults.slice(0, MOST_FAULTS_LISTED).map((fault) => (
        <p key={fault} class="dim">
          {fault}
        </p>
      ))}
    </div>
  );
}

/** Says what an import would do, and asks about players who share a name. */
export function ImportPreview({
  offer,
  confirm,
}: {
  offer: ImportCandidate;
  confirm: (merged: ReadonlySet<string>) => void;
}): VNode {
  const [merged, setMerged] = useState<ReadonlySet<string>>(new Set());
  const merge = useMemo(() => planMerge(offer.local, offer.incoming, merged), [offer, merged]);
  const set = (id: string, isMerged: boolean): void =>
    setMerged(new Set(isMerged ? [...merged, id] : [...merged].filter((other) => other !== id)));
  const isEmpty = changesNothing(merge);
  return (
    <Sheet title="Import a backup">
      <p>
        {isEmpty
          ? 'Nothing to add: all of this backup is here already.'
          : `This will add ${sayMerge(merge)}. No game here is lost.`}
      </p>
      {merge.namesakes.map(({ id, name }) => (
        <Switch
          key={id}
          label={`${name} in the backup is the same person as ${name} here`}
          note="On, their games are merged. Off, they stay two players."
          on={merged.has(id)}
          set={(on) => set(id, on)}
        />
      ))}
      {offer.damage.length > 0 && <Damage faults={offer.damage} />}
      {!isEmpty && (
        <ActionButton action={{ label: 'Import', icon: ICONS.check, primary: true, act: () => confirm(merged) }} />
      )}
    </Sheet>
  );
}
