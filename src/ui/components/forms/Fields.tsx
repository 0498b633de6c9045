import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type Choice, type Option, type Prefs, SWITCH } from '../../../core/contract/options';
import { advanced } from '../../../locales/app';
import './fields.css';
import { KeyField, presetOf } from './KeyField';

const MOST_IN_A_ROW = 3;

interface Props {
  readonly label: string;
  readonly note?: string;
  readonly choices: readonly Choice[];
  readonly value: string;
  readonly choose: (value: string) => void;
}

export function Switch({
  label,
  note,
  on,
  set,
}: Pick<Props, 'label' | 'note'> & { on: boolean; set: (on: boolean) => void }): VNode {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={on}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />
    </label>
  );
}

function Segments({ label, choices, value, choose }: Props): VNode {
  const name = useId();
  return (
    <div role="group" aria-label={label} class="segments">
      {choices.map((choice) => (
        <label key={choice.value}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => choose(choice.value)} />
          <span>{choice.label()}</span>
        </label>
      ))}
    </div>
  );
}

export const Select = ({ label, choices, value, choose }: Props): VNode => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
    {choices.map((choice) => (
      <option key={choice.value} value={choice.value}>
        {choice.label()}
      </option>
    ))}
  </select>
);

function Field(props: Props & Pick<Option, 'actions'>): VNode {
  const { label, note, choices, value, choose, actions } = props;
  if (choices === SWITCH)
    return <Switch label={label} note={note} on={value === 'on'} set={(on) => choose(on ? 'on' : 'off')} />;
  const Choices = choices.length > MOST_IN_A_ROW ? Select : Segments;
  return (
    <div class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <Choices {...props} value={actions ? presetOf(choices, value) : value} />
      {actions && <KeyField {...props} actions={actions} />}
    </div>
  );
}

interface OptionProps {
  readonly options: readonly Option[];
  readonly prefs: Prefs;
  readonly change: (prefs: Prefs) => void;
  /** More for the fold, which begins open if `isOpen`. */
  readonly folded?: VNode | false;
  readonly isOpen?: boolean;
}

/** The options that apply in `prefs.mode`, with the rare ones folded away. */
export function OptionFields({ options, prefs, change, folded, isOpen }: OptionProps): VNode {
  const fields = (areRare: boolean): VNode[] =>
    options
      .filter(({ modes, isRare = false }) => isRare === areRare && (!modes || modes.includes(prefs.mode)))
      .map(({ key, label, note, ...option }) => (
        <Field
          key={key}
          {...option}
          label={label()}
          note={note?.()}
          value={prefs[key]}
          choose={(value) => change({ [key]: value })}
        />
      ));
  const rare = fields(true);
  return (
    <>
      {fields(false)}
      {(rare.length > 0 || folded) && (
        <details open={isOpen}>
          <summary>{advanced()}</summary>
          {folded}
          {rare}
        </details>
      )}
    </>
  );
}
