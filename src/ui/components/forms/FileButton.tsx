import type { Ref, VNode } from 'preact';
import './fields.css';
import { Icon } from '../Icon';

interface Props {
  readonly label: string;
  readonly icon: string;
  readonly accept?: string;
  readonly input?: Ref<HTMLInputElement>;
  readonly take: (file: File) => void;
}

export function FileButton({ label, icon, accept, input: ref, take }: Props): VNode {
  const change = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) take(file);
    // So that choosing the same file again counts as a choice.
    input.value = '';
  };
  return (
    <label class="button file">
      <Icon path={icon} />
      <span>{label}</span>
      <input ref={ref} type="file" accept={accept} onChange={({ currentTarget }) => change(currentTarget)} />
    </label>
  );
}
