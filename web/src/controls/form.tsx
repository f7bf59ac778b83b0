import "./form.css";
import type { FormField, FormValue } from "../protocol";
import { classes } from "./classes";
import { Choice, Select, Stepper, TextField, Toggle } from "./fields";

const mostSegments = 5;

function Field({ field, onChange }: { field: FormField; onChange: (value: string) => void }) {
  const { label, value, options } = field;
  switch (field.control) {
    case "toggle":
      return (
        <Toggle label={label} value={value === "1"} onChange={(on) => onChange(on ? "1" : "0")} />
      );
    case "number":
      return (
        <Stepper
          label={label}
          value={Number(value)}
          lowest={field.lowest}
          highest={field.highest}
          onChange={(number) => onChange(String(number))}
        />
      );
    case "text":
      return (
        <TextField label={label} value={value} maxLength={field.highest} onChange={onChange} />
      );
    case "choice": {
      const Control = options.length > mostSegments ? Select : Choice;
      return <Control label={label} value={value} options={options} onChange={onChange} />;
    }
  }
}

interface FormProps {
  fields: FormField[];
  /** Shown in place of the fields' own values, so that a change shows before its reply. */
  values?: FormValue[];
  /** On a phone on its side, text fields stand two in a row. */
  paired?: boolean;
  /** Gets the values of all fields, and the one that has changed. */
  onChange: (values: FormValue[], changed: FormValue) => void;
}

export function Form({ fields, values = [], paired, onChange }: FormProps) {
  const shown = fields.map((field) => ({
    ...field,
    ...values.find(({ key }) => key === field.key),
  }));
  const change = (changed: FormValue) =>
    onChange(
      shown.map(({ key, value }) => (key === changed.key ? changed : { key, value })),
      changed,
    );
  return (
    <div class={classes("stack", paired && "paired")}>
      {shown.map((field) => (
        <div key={field.key} data-control={field.control}>
          <Field field={field} onChange={(value) => change({ key: field.key, value })} />
        </div>
      ))}
    </div>
  );
}
