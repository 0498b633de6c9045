import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ImportCandidate } from '../../../app/exchange/backup';
import { deletionOf } from '../../../app/exchange/backup';
import { changesNothing, type Merge, planMerge } from '../../../core/exchange/merge';
import type { MergeDecision } from '../../../core/exchange/merge-plays';
import * as t from '../../../locales/settings';
import { formatList } from '../../../text/format';
import { describeProblem } from '../../../text/problems';
import { Button } from '../../components/Action';
import { Switch } from '../../components/forms/Fields';
import { ICONS } from '../../components/icons';
import { Sheet } from '../../components/Sheet';

const MOST_FAULTS_LISTED = 5;

export function formatMerge({ newPlayers, plays, duels, photos }: Merge): string {
  const countOf = (kind: MergeDecision['kind']): number => plays.filter((play) => play.kind === kind).length;
  const counts = [
    [t.players, newPlayers.length],
    [t.games, countOf('new')],
    [t.newer, countOf('newer')],
    [t.moved, countOf('moved')],
    [t.forks, countOf('fork')],
    [t.duels, duels.length],
    [t.photos, photos.length],
  ] as const;
  const parts = counts.flatMap(([message, count]) => (count > 0 ? message({ count }) : []));
  return formatList(parts, { style: 'narrow' }) || t.namesAndSettings();
}

interface Props {
  readonly candidate: ImportCandidate;
  readonly confirm: (candidate: ImportCandidate, agreed: ReadonlySet<string>) => void;
}

/** Says what an import would do, and asks about players who share a name or whom only one side has merged or deleted. */
export function ImportPreview({ candidate, confirm }: Props): VNode {
  const { local, incoming, damage } = candidate;
  const [agreed, setAgreed] = useState<ReadonlySet<string>>(new Set());
  const merge = useMemo(() => planMerge(local, incoming, agreed), [local, incoming, agreed]);
  const question = (id: string, label: string, note: string): VNode => {
    const set = (on: boolean): void =>
      setAgreed(new Set(on ? [...agreed, id] : [...agreed].filter((other) => other !== id)));
    return <Switch key={id} label={label} note={note} on={agreed.has(id)} set={set} />;
  };
  const isEmpty = changesNothing(merge) && agreed.size === 0;
  return (
    <Sheet title={t.importBackup()}>
      <p>{isEmpty ? t.nothingToAdd() : t.willAdd({ what: formatMerge(merge) })}</p>
      {merge.namesakes.map((player) => question(player.id, t.samePerson(player), t.samePersonNote()))}
      {merge.joined.map(({ from, into }) =>
        question(from.id, t.joined({ from: from.name, into: into.name }), t.samePersonNote()),
      )}
      {merge.deleted.map((player) => question(player.id, t.bringBack(player), t.bringBackNote()))}
      {merge.leaving.map((player) => question(deletionOf(player.id), t.deleteToo(player), t.deleteTooNote()))}
      {damage.length > 0 && (
        <div role="alert" class="problem">
          <p>{t.damaged({ count: damage.length })}</p>
          {damage.slice(0, MOST_FAULTS_LISTED).map((fault, index) => (
            <p key={index} class="dim">
              {describeProblem(fault)}
            </p>
          ))}
        </div>
      )}
      {!isEmpty && <Button label={t.confirm()} icon={ICONS.check} primary act={() => confirm(candidate, agreed)} />}
    </Sheet>
  );
}
