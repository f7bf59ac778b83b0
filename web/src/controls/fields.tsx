import type { TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./button";
import { classes } from "./classes";
import { Icon } from "./icon";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; label: string }[];
  hideLabel?: boolean;
}

/** One of a few options, all in view. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend class={props.hideLabel ? "for-readers" : "field-label"}>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many options. */
export function Select<Value extends string | number>(props: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? "for-readers" : "field-label"}>
        {props.label}
      </label>
      <select
        id={id}
        class="input"
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => {
          const option = props.options[event.currentTarget.selectedIndex];
          if (option) props.onChange(option.value);
        }}
      >
        {props.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle(props: FieldProps<boolean> & { note?: string }) {
  return (
    <label class="field-row toggle">
      <span>
        <span class="field-label">{props.label}</span>
        {props.note && <span class="soft">{props.note}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={props.value}
        aria-checked={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span class="switch">
        <Icon name={props.value ? "check" : "close"} />
      </span>
    </label>
  );
}

interface StepperProps extends FieldProps<number> {
  lowest: number;
  highest: number;
  step?: number;
}

/** A whole number, stepped or typed. */
export function Stepper(props: StepperProps) {
  const { label, value, lowest, highest, step = 1, disabled } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const change = (wanted: number) => {
    setDraft(undefined);
    if (Number.isInteger(wanted)) props.onChange(Math.min(highest, Math.max(lowest, wanted)));
  };
  return (
    <div class="field-row stepper">
      <label for={id} class="field-label">
        {label}
      </label>
      <Button
        repeats
        icon="minus"
        label={t("{}: less", label)}
        disabled={disabled || value <= lowest}
        onClick={() => change(value - step)}
      />
      <input
        id={id}
        class="input"
        type="number"
        min={lowest}
        max={highest}
        value={draft ?? value}
        disabled={disabled}
        style={{ "--digits": String(draft ?? value).length }}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => change(event.currentTarget.valueAsNumber)}
      />
      <Button
        repeats
        icon="plus"
        label={t("{}: more", label)}
        disabled={disabled || value >= highest}
        onClick={() => change(value + step)}
      />
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  note?: string;
  error?: string;
  /** More than one makes it a text area. */
  rows?: number;
  maxLength?: number;
  inputMode?: "text" | "numeric";
  large?: boolean;
  autofocus?: boolean;
  hideLabel?: boolean;
}

/** Put it in a `<form onSubmit>` to act on Enter. */
export function TextField(props: TextFieldProps) {
  const { label, hideLabel, note, error, rows = 1, large, onChange, ...rest } = props;
  const id = useId();
  const shared = {
    ...rest,
    id,
    class: classes("input", large && "large"),
    autocomplete: "off",
    autocapitalize: "off" as const,
    spellcheck: false,
    "aria-invalid": Boolean(error),
    "aria-describedby": error || note ? `${id}-note` : undefined,
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "for-readers" : "field-label"}>
        {label}
      </label>
      {rows > 1 ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {(error || note) && (
        <p
          id={`${id}-note`}
          class={error ? "field-error" : "soft"}
          role={error ? "alert" : undefined}
        >
          {error || note}
        </p>
      )}
    </div>
  );
}
