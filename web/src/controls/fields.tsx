import "./fields.css";
import type { ComponentChildren, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./button";

import { Icon } from "./icon";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; label: string }[];
  hideLabel?: boolean;
}

/** One of a few options, all in view. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.hideLabel ? "for-readers" : "field-label"}>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              class="unseen-input"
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

/** One of a few options that each need a line of explanation. */
export function Option(props: { title: string; detail: string; chosen: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="option stack snug"
      aria-pressed={props.chosen}
      onClick={props.onClick}
    >
      <strong class="bar">
        {props.title}
        {props.chosen && <Icon name="check" />}
      </strong>
      <span>{props.detail}</span>
    </button>
  );
}

/** One of many options. */
export function Select<Value extends string | number>(props: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="stack snug">
      <label for={id} class={props.hideLabel ? "for-readers" : "field-label"}>
        {props.label}
      </label>
      <select
        id={id}
        class="input"
        value={props.value}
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
    <label class="field-row bar">
      <span class="grow">
        <span class="field-label">{props.label}</span>
        {props.note && <span class="soft">{props.note}</span>}
      </span>
      <input
        class="unseen-input"
        type="checkbox"
        role="switch"
        checked={props.value}
        aria-checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span class="switch">
        <span class="knob disc">
          <Icon name={props.value ? "check" : "close"} />
        </span>
      </span>
    </label>
  );
}

interface StepperProps extends FieldProps<number> {
  lowest: number;
  highest: number;
}

/** A whole number, stepped or typed. */
export function Stepper(props: StepperProps) {
  const { label, value, lowest, highest } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const change = (wanted: number) => {
    setDraft(undefined);
    if (Number.isInteger(wanted)) props.onChange(Math.min(highest, Math.max(lowest, wanted)));
  };
  return (
    <div class="field-row stepper bar">
      <label for={id} class="field-label grow">
        {label}
      </label>
      <Button
        repeats
        icon="minus"
        label={t("{}: less", label)}
        disabled={value <= lowest}
        onClick={() => change(value - 1)}
      />
      <input
        id={id}
        class="input"
        type="number"
        min={lowest}
        max={highest}
        value={draft ?? value}
        style={{ "--digits": String(draft ?? value).length }}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => change(event.currentTarget.valueAsNumber)}
      />
      <Button
        repeats
        icon="plus"
        label={t("{}: more", label)}
        disabled={value >= highest}
        onClick={() => change(value + 1)}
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
  /** `cards` is large with wide spaces, and `cells` keeps a pasted table's columns. */
  look?: "large" | "cards" | "cells";
  autofocus?: boolean;
  hideLabel?: boolean;
}

/** Put it in a `<form onSubmit>` to act on Enter. */
export function TextField(props: TextFieldProps) {
  const { label, hideLabel, note, error, rows = 1, look, onChange, ...rest } = props;
  const id = useId();
  const shared = {
    ...rest,
    id,
    class: "input",
    "data-look": look,
    autocomplete: "off",
    autocapitalize: "off" as const,
    spellcheck: false,
    "aria-invalid": Boolean(error),
    "aria-describedby": error || note ? `${id}-note` : undefined,
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.currentTarget.value),
  };
  return (
    <div class="stack snug">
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

/** A form of one text field, with its submit button beside it. */
export function FieldAndButton(props: { onSubmit(): void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class="field-and-button" onSubmit={submit}>
      {props.children}
    </form>
  );
}
