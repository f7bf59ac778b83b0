import { useState } from "preact/hooks";
import { Button, FieldAndButton, TextField } from "../../controls";
import { t } from "../../i18n";

interface EntryProps {
  label: string;
  value: string;
  placeholder?: string;
  error?: string | null;
  onEnter: (text: string) => void;
}

/** A typed line that counts only once it is confirmed, so that nobody is marked by half of it. */
export function Entry({ label, value, placeholder, error, onEnter }: EntryProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <FieldAndButton
      onSubmit={() => {
        onEnter(draft ?? value);
        setDraft(undefined);
      }}
    >
      <TextField
        label={label}
        value={draft ?? value}
        placeholder={placeholder}
        error={error ?? undefined}
        onChange={setDraft}
      />
      <Button
        type="submit"
        icon="check"
        label={t("Use this")}
        disabled={!(draft ?? value).trim()}
      />
    </FieldAndButton>
  );
}
